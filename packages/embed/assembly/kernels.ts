// The arithmetic of a BERT encoder, in AssemblyScript, for WebAssembly's 128-bit SIMD. `pnpm kernels` compiles it into
// src/runtime/binary.ts. Every `usize` is a byte address or a count, and matrices are row by row unless said otherwise.

/** Leaves room to add 1,536 products with 8-bit weights in 32 bits. */
const LARGEST_ACTIVATION: f32 = 8191;
const HEAD_SIZE: usize = 32;
const NORM_EPSILON: f32 = 1e-12;

/** Lays 8-bit weights out as `linear` reads them: eight columns at a time, with each two rows interleaved. */
export function pack(from: usize, to: usize, inputs: usize, outputs: usize): void {
  for (let row: usize = 0; row < inputs; row += 2) {
    for (let column: usize = 0; column < outputs; column += 8) {
      const upper = v128.load64_zero(from + row * outputs + column);
      const lower = v128.load64_zero(from + (row + 1) * outputs + column);
      const pairs = i8x16.shuffle(upper, lower, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      v128.store(to + column * inputs + row * 8, pairs);
    }
  }
}

/** Floats to 16-bit integers, with a scale for each row. Four rows are interleaved, two values at a time. */
export function quantize(from: usize, to: usize, scales: usize, rows: usize, width: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const source = from + row * width * 4;
    let peaks = f32x4.splat(1e-20);
    for (let at: usize = 0; at < width * 4; at += 16) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load(source + at)));
    const scale = largestLane(peaks) / LARGEST_ACTIVATION;
    f32.store(scales + row * 4, scale);
    const inverse = f32x4.splat(1 / scale);
    const target = to + (row & ~3) * width * 2 + (row & 3) * 4;
    for (let at: usize = 0; at < width * 4; at += 16) {
      const whole = roundToIntegers(f32x4.mul(v128.load(source + at), inverse));
      const narrow = i16x8.narrow_i32x4_s(whole, whole);
      v128.store32_lane(target + at * 2, narrow, 0);
      v128.store32_lane(target + at * 2, narrow, 1, 16);
    }
  }
}

/** Quantized rows times packed weights, plus a bias. It works on four rows at a time, so up to three spare are written. */
export function linear(
  from: usize,
  rowScales: usize,
  weights: usize,
  columnScales: usize,
  bias: usize,
  to: usize,
  rows: usize,
  inputs: usize,
  outputs: usize,
): void {
  for (let column: usize = 0; column < outputs; column += 8) {
    for (let row: usize = 0; row < rows; row += 4) {
      const tile = to + (row * outputs + column) * 4;
      multiplyTile(from + row * inputs * 2, weights + column * inputs, inputs, tile, outputs * 4);
    }
  }
  for (let row: usize = 0; row < rows; row++) {
    const rowScale = v128.load32_splat(rowScales + row * 4);
    const target = to + row * outputs * 4;
    for (let at: usize = 0; at < outputs * 4; at += 16) {
      const scale = f32x4.mul(rowScale, v128.load(columnScales + at));
      v128.store(target + at, multiplyAdd(f32x4.convert_i32x4_s(v128.load(target + at)), scale, v128.load(bias + at)));
    }
  }
}

/** Four rows by eight columns of integer sums, which is as many as stay in registers. Nearly all the time is spent here. */
function multiplyTile(values: usize, weights: usize, inputs: usize, to: usize, stride: usize): void {
  let left0 = i32x4.splat(0);
  let right0 = i32x4.splat(0);
  let left1 = i32x4.splat(0);
  let right1 = i32x4.splat(0);
  let left2 = i32x4.splat(0);
  let right2 = i32x4.splat(0);
  let left3 = i32x4.splat(0);
  let right3 = i32x4.splat(0);
  for (let at: usize = 0; at < inputs * 8; at += 16) {
    const left = v128.load8x8_s(weights + at);
    const right = v128.load8x8_s(weights + at, 8);
    const pair0 = v128.load32_splat(values + at, 0);
    left0 = i32x4.add(left0, i32x4.dot_i16x8_s(pair0, left));
    right0 = i32x4.add(right0, i32x4.dot_i16x8_s(pair0, right));
    const pair1 = v128.load32_splat(values + at, 4);
    left1 = i32x4.add(left1, i32x4.dot_i16x8_s(pair1, left));
    right1 = i32x4.add(right1, i32x4.dot_i16x8_s(pair1, right));
    const pair2 = v128.load32_splat(values + at, 8);
    left2 = i32x4.add(left2, i32x4.dot_i16x8_s(pair2, left));
    right2 = i32x4.add(right2, i32x4.dot_i16x8_s(pair2, right));
    const pair3 = v128.load32_splat(values + at, 12);
    left3 = i32x4.add(left3, i32x4.dot_i16x8_s(pair3, left));
    right3 = i32x4.add(right3, i32x4.dot_i16x8_s(pair3, right));
  }
  v128.store(to, left0);
  v128.store(to, right0, 16);
  v128.store(to + stride, left1);
  v128.store(to + stride, right1, 16);
  v128.store(to + stride * 2, left2);
  v128.store(to + stride * 2, right2, 16);
  v128.store(to + stride * 3, left3);
  v128.store(to + stride * 3, right3, 16);
}

/** In place. The error function is formula 7.1.28 of Abramowitz and Stegun, which is within 3e-7. */
export function gelu(values: usize, count: usize): void {
  for (let at = values; at < values + count * 4; at += 16) {
    const value = v128.load(at);
    const size = f32x4.abs(value);
    const x = f32x4.mul(size, f32x4.splat(Mathf.SQRT1_2));
    let power = multiplyAdd(f32x4.splat(0.0000430638), x, f32x4.splat(0.0002765672));
    power = multiplyAdd(power, x, f32x4.splat(0.0001520143));
    power = multiplyAdd(power, x, f32x4.splat(0.0092705272));
    power = multiplyAdd(power, x, f32x4.splat(0.0422820123));
    power = multiplyAdd(power, x, f32x4.splat(0.0705230784));
    power = multiplyAdd(power, x, f32x4.splat(1));
    const erf = f32x4.sub(f32x4.splat(1), f32x4.div(f32x4.splat(1), square(square(square(square(power))))));
    v128.store(at, f32x4.mul(multiplyAdd(size, erf, value), f32x4.splat(0.5)));
  }
}

/** Adds `change` to `state`, and normalizes each row of it. */
export function addAndNormalize(
  state: usize,
  change: usize,
  gain: usize,
  bias: usize,
  rows: usize,
  width: usize,
): void {
  const bytes = width * 4;
  for (let row: usize = 0; row < rows * bytes; row += bytes) {
    let total = f32x4.splat(0);
    let squares = f32x4.splat(0);
    for (let at = row; at < row + bytes; at += 16) {
      const value = f32x4.add(v128.load(state + at), v128.load(change + at));
      v128.store(state + at, value);
      total = f32x4.add(total, value);
      squares = multiplyAdd(value, value, squares);
    }
    const mean = sumOfLanes(total) / f32(width);
    const inverse = f32x4.splat(1 / Mathf.sqrt(sumOfLanes(squares) / f32(width) - mean * mean + NORM_EPSILON));
    for (let at: usize = 0; at < bytes; at += 16) {
      const standard = f32x4.mul(f32x4.sub(v128.load(state + row + at), f32x4.splat(mean)), inverse);
      v128.store(state + row + at, multiplyAdd(standard, v128.load(gain + at), v128.load(bias + at)));
    }
  }
}

/** Self-attention, in heads of 32. `scratch` holds 33 rows of `rows` floats, rounded up to 16. */
export function attend(
  queries: usize,
  keys: usize,
  values: usize,
  to: usize,
  scratch: usize,
  rows: usize,
  width: usize,
): void {
  const span = ((rows + 15) & ~15) * 4;
  const shares = scratch + HEAD_SIZE * span;
  const scale: f32 = 1 / Mathf.sqrt(f32(HEAD_SIZE));
  for (let head: usize = 0; head < width * 4; head += HEAD_SIZE * 4) {
    for (let row: usize = 0; row < span / 4; row++) {
      for (let part: usize = 0; part < HEAD_SIZE; part++) {
        const key: f32 = row < rows ? f32.load(keys + head + (row * width + part) * 4) : 0;
        f32.store(scratch + part * span + row * 4, key * scale);
      }
    }
    for (let row: usize = 0; row < rows; row++) {
      const place = head + row * width * 4;
      for (let at: usize = 0; at < span; at += 64) combine(queries + place, HEAD_SIZE, scratch + at, span, shares + at);
      for (let at = rows * 4; at < span; at += 4) f32.store(shares + at, -1e30);
      softmax(shares, span);
      for (let at: usize = 0; at < HEAD_SIZE * 4; at += 64) {
        combine(shares, rows, values + head + at, width * 4, to + place + at);
      }
    }
  }
}

/** The sum of `count` rows of 16 floats, `stride` bytes apart, each times its factor. */
function combine(factors: usize, count: usize, rows: usize, stride: usize, to: usize): void {
  let sum0 = f32x4.splat(0);
  let sum1 = f32x4.splat(0);
  let sum2 = f32x4.splat(0);
  let sum3 = f32x4.splat(0);
  for (let at = factors, row = rows; at < factors + count * 4; at += 4, row += stride) {
    const factor = v128.load32_splat(at);
    sum0 = multiplyAdd(factor, v128.load(row, 0), sum0);
    sum1 = multiplyAdd(factor, v128.load(row, 16), sum1);
    sum2 = multiplyAdd(factor, v128.load(row, 32), sum2);
    sum3 = multiplyAdd(factor, v128.load(row, 48), sum3);
  }
  v128.store(to, sum0, 0);
  v128.store(to, sum1, 16);
  v128.store(to, sum2, 32);
  v128.store(to, sum3, 48);
}

function softmax(values: usize, bytes: usize): void {
  let peaks = v128.load(values);
  for (let at = values; at < values + bytes; at += 16) peaks = f32x4.pmax(peaks, v128.load(at));
  const peak = f32x4.splat(largestLane(peaks));
  let total = f32x4.splat(0);
  for (let at = values; at < values + bytes; at += 16) {
    const share = exponential(f32x4.sub(v128.load(at), peak));
    v128.store(at, share);
    total = f32x4.add(total, share);
  }
  const inverse = f32x4.splat(1 / sumOfLanes(total));
  for (let at = values; at < values + bytes; at += 16) v128.store(at, f32x4.mul(v128.load(at), inverse));
}

/** For values up to 0: a whole power of two, times Taylor's series for the rest. The floor keeps clear of subnormals. */
function exponential(value: v128): v128 {
  const bounded = f32x4.pmax(value, f32x4.splat(-40));
  const twos = roundToIntegers(f32x4.mul(bounded, f32x4.splat(Mathf.LOG2E)));
  const rest = multiplyAdd(f32x4.convert_i32x4_s(twos), f32x4.splat(-Mathf.LN2), bounded);
  let series = multiplyAdd(f32x4.splat(1.0 / 120), rest, f32x4.splat(1.0 / 24));
  series = multiplyAdd(series, rest, f32x4.splat(1.0 / 6));
  series = multiplyAdd(series, rest, f32x4.splat(0.5));
  series = multiplyAdd(series, rest, f32x4.splat(1));
  return i32x4.add(multiplyAdd(series, rest, f32x4.splat(1)), i32x4.shl(twos, 23));
}

/** Adding 1.5 × 2²³ leaves a small value's nearest integer in the low bits, far sooner than a conversion does. */
function roundToIntegers(value: v128): v128 {
  const shift = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(value, shift), shift);
}

function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

function square(value: v128): v128 {
  return f32x4.mul(value, value);
}

function sumOfLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function largestLane(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}
