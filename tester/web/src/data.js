// Reads the data that html.Page embeds: JSON, compressed with gzip, in base64.

/** @returns {Promise<unknown>} */
export async function loadData() {
  const binary = atob(document.getElementById('data')?.textContent ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = binary.charCodeAt(index);
  }
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return decodeIntArrays(await new Response(json).json());
}

/**
 * Replaces each `{deltas: [...]}` in `value` with the Int32Array of its prefix sums, in place.
 * @param {any} value
 * @returns {unknown}
 */
function decodeIntArrays(value) {
  if (value === null || typeof value !== 'object') {
    return value;
  }
  if (Array.isArray(value.deltas)) {
    const sums = new Int32Array(value.deltas);
    for (let index = 1; index < sums.length; index++) {
      sums[index] += sums[index - 1];
    }
    return sums;
  }
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    value[key] = decodeIntArrays(value[key]);
  }
  return value;
}
