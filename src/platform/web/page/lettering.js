// Draws letters that the program's font lacks in the browser's fonts, so that none need be downloaded.

export class Lettering {
  #canvas = document.createElement('canvas');

  /** @param {number} size in pixels */
  #pen(size) {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d', {willReadFrequently: true}));
    pen.font = `500 ${size}px sans-serif`;
    return pen;
  }

  /**
   * @param {string} text
   * @param {number} size
   */
  widthOf(text, size) {
    return Math.ceil(this.#pen(size).measureText(text).width);
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {number} baseline
   * @param {number} width
   * @param {number} height
   * @returns {Uint8ClampedArray} how much of each pixel the letters cover
   */
  draw(text, size, baseline, width, height) {
    Object.assign(this.#canvas, {width, height}); // which clears it
    const pen = this.#pen(size);
    pen.fillText(text, 0, baseline);
    return pen.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 3);
  }
}
