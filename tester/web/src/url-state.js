// The step and the view in the URL's fragment: #step=2106&zoom=8&row=55.5&column=98.5&follow=A&plan=off

/** @typedef {import('./viewer.js').Viewer} Viewer */

/** @param {Viewer} viewer */
export function formatFragment(viewer) {
  const { camera } = viewer;
  const fields = new URLSearchParams({ step: String(viewer.playback.step) });
  if (!camera.isFitted) {
    fields.set('zoom', String(Number(camera.scale.toPrecision(4))));
    fields.set('row', String(Number(camera.centerRow.toFixed(2))));
    fields.set('column', String(Number(camera.centerColumn.toFixed(2))));
  }
  if (viewer.followedGame >= 0) {
    fields.set('follow', viewer.page.games[viewer.followedGame].letter);
  }
  if (!viewer.showsPlan) {
    fields.set('plan', 'off');
  }
  return `#${fields}`;
}

/**
 * A missing or malformed field gets its default, and a number out of range is clamped.
 * @param {Viewer} viewer
 * @param {string} fragment
 */
export function applyFragment(viewer, fragment) {
  const { camera } = viewer;
  const fields = new URLSearchParams(fragment.slice(1));
  // A step may be pasted as the page displays it, with thousands separators.
  const step = Number.parseInt(fields.get('step')?.replaceAll(',', '') ?? '', 10);
  const [zoom, row, column] = ['zoom', 'row', 'column'].map((name) => Number.parseFloat(fields.get(name) ?? ''));
  if (!Number.isNaN(step)) {
    viewer.playback.pauseAt(step);
  }
  camera.fit();
  if (!Number.isNaN(zoom)) {
    camera.setScale(zoom);
  }
  if (!Number.isNaN(row) && !Number.isNaN(column)) {
    camera.setCenter(row, column);
  }
  viewer.followedGame = viewer.page.games.findIndex((game) => game.letter === fields.get('follow'));
  viewer.showsPlan = fields.get('plan') !== 'off';
}
