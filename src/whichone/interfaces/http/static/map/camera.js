// Turns metres into pixels, with x to the right and y up.

const SCALES = [1e-4, 2e4];

export class Camera {
  x = 0;
  y = 0;
  /** Pixels to the metre. */
  scale = 1;
  width = 0;
  height = 0;

  toScreen([x, y]) {
    return [this.width / 2 + (x - this.x) * this.scale, this.height / 2 - (y - this.y) * this.scale];
  }

  toWorld([left, top]) {
    return [this.x + (left - this.width / 2) / this.scale, this.y - (top - this.height / 2) / this.scale];
  }

  shows([left, top], margin = 0) {
    return left > -margin && left < this.width + margin && top > -margin && top < this.height + margin;
  }

  /** Slides the picture by some pixels. */
  pan(right, down) {
    this.x -= right / this.scale;
    this.y += down / this.scale;
  }

  /** Zooms about a pixel, which stays where it is. */
  zoom(factor, pixel = [this.width / 2, this.height / 2]) {
    const held = this.toWorld(pixel);
    this.scale = clamped(this.scale * factor);
    const moved = this.toScreen(held);
    this.pan(pixel[0] - moved[0], pixel[1] - moved[1]);
  }

  /** Shows a box, with room above it for the command and below it for the buttons. */
  fit([left, bottom, right, top]) {
    const [side, above, below] = this.width > 500 ? [48, Math.max(90, 0.14 * this.height), 56] : [22, 56, 48];
    const fitting = Math.min((this.width - 2 * side) / (right - left), Math.max(this.height - above - below, this.height / 3) / (top - bottom));
    this.scale = clamped(Number.isFinite(fitting) ? fitting : 50);
    [this.x, this.y] = [(left + right) / 2, (bottom + top) / 2];
    this.pan(0, (above - below) / 2);
  }
}

const clamped = (scale) => Math.min(Math.max(scale, SCALES[0]), SCALES[1]);
