package view;

import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** The table of actions, from which the key bindings and the key legend are derived. */
enum ViewerAction {
    PLAY("Space", "play", " "),
    STEP_BACK("←", "step (Shift: 100)", ""),
    STEP_FORWARD("→", "step (Shift: 100)", ""),
    SPEED_UP("↑", "speed", ""),
    SLOW_DOWN("↓", "speed", ""),
    GO_TO_START("Home", "jump", ""),
    GO_TO_END("End", "jump", ""),
    ZOOM_IN("+", "zoom", "+="),
    ZOOM_OUT("−", "zoom", "-"),
    PAN_UP("W", "pan", "w"),
    PAN_LEFT("A", "pan", "a"),
    PAN_DOWN("S", "pan", "s"),
    PAN_RIGHT("D", "pan", "d"),
    FIT("0", "fit", "0"),
    FOLLOW("F", "follow", "f"),
    TOGGLE_PLAN("R", "plan", "r"),
    QUIT("Q", "quit", "q\u001b"),
    GO_TO_STEP("G", "go to step", "g"),
    NEXT_EVENT("E", "next event (Shift: previous)", "e"),
    NEXT_COIN("C", "coin", "c", EventType.COIN),
    NEXT_HOLE("H", "hole", "h", EventType.HOLE),
    NEXT_NOTE("N", "note", "n", EventType.NOTE),
    NEXT_PLAN_HIT("X", "plan hit", "x", EventType.PLAN_HIT),
    FIRST_DIFFERENCE("V", "first different move", "v");

    /** The keys that have no character. */
    static final Map<Integer, ViewerAction> BY_KEY_CODE = Map.of(
            KeyEvent.VK_LEFT, STEP_BACK, KeyEvent.VK_RIGHT, STEP_FORWARD,
            KeyEvent.VK_UP, SPEED_UP, KeyEvent.VK_DOWN, SLOW_DOWN,
            KeyEvent.VK_HOME, GO_TO_START, KeyEvent.VK_END, GO_TO_END);

    final String keyLabel;
    final String description;
    /** The bound characters, in lower case. Unlike key codes, they are independent of the keyboard layout. */
    final String characters;
    /** Null unless the action jumps to one type of event. */
    final EventType eventType;

    ViewerAction(String keyLabel, String description, String characters) {
        this(keyLabel, description, characters, null);
    }

    ViewerAction(String keyLabel, String description, String characters, EventType eventType) {
        this.keyLabel = keyLabel;
        this.description = description;
        this.characters = characters;
        this.eventType = eventType;
    }

    /** The action bound to a key, or null. As in TopCoder's visualizers, an unbound character steps forward. */
    static ViewerAction forKey(int keyCode, char character) {
        return character == KeyEvent.CHAR_UNDEFINED ? BY_KEY_CODE.get(keyCode) : Arrays.stream(values())
                .filter(action -> action.characters.indexOf(Character.toLowerCase(character)) >= 0)
                .findFirst().orElse(BY_KEY_CODE.getOrDefault(keyCode, STEP_FORWARD));
    }

    /** The key labels of each legend entry. Actions with the same description share the first one's entry. */
    static Map<ViewerAction, String> getLegend(boolean isPair) {
        Map<ViewerAction, String> legend = new EnumMap<>(ViewerAction.class);
        ViewerAction first = PLAY;
        for (ViewerAction action : values()) {
            first = action.description.equals(first.description) ? first : action;
            if (isPair || action != FIRST_DIFFERENCE) {
                legend.merge(first, action.keyLabel, (labels, label) -> labels + " " + label);
            }
        }
        return legend;
    }
}
