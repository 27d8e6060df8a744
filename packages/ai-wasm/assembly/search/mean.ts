/** A weighted mean, with its standard error. The fields are sums of weights `w` and values `x`. */
@unmanaged
export class Mean {
  private w: f64;
  private wx: f64;
  private ww: f64;
  private wwx: f64;
  private wwxx: f64;

  clear(): void {
    this.w = this.wx = this.ww = this.wwx = this.wwxx = 0;
  }

  @inline add(x: f64, weight: f64): void {
    this.w += weight;
    this.wx += weight * x;
    this.ww += weight * weight;
    this.wwx += weight * weight * x;
    this.wwxx += weight * weight * x * x;
  }

  get value(): f64 {
    return this.wx / this.w;
  }

  get error(): f64 {
    const mean = this.value;
    return Math.sqrt(max(this.wwxx - 2 * mean * this.wwx + mean * mean * this.ww, 0)) / this.w;
  }

  /** How many samples of equal weight would be as precise. */
  get effectiveSize(): f64 {
    return (this.w * this.w) / this.ww;
  }
}
