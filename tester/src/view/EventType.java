package view;

import java.awt.Color;

/** The events that a viewer can jump to. */
enum EventType {
    COIN("coin", null),
    HOLE("hole", null),
    NOTE("note", Palette.NOTE),
    PLAN_HIT("plan hit", Palette.FLASH);

    final String label;
    /** The color of its marks on the timeline, or null if it is not marked. */
    final Color markColor;

    EventType(String label, Color markColor) {
        this.label = label;
        this.markColor = markColor;
    }
}
