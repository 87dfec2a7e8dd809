/** One example: the columns that are not zero, their values, and what is to be predicted. */
export interface Row {
  columns: ArrayLike<number>;
  values: ArrayLike<number>;
  /** Added to the prediction, whatever the weights. */
  offset?: number;
  positive: boolean;
  weight: number;
}

const STEPS = 60;
const MEMORY = 8;

/** Logistic regression by L-BFGS. `penalty` is the L2 strength, from which column 0, the bias, is free. */
export function fit(rows: Row[], width: number, penalty: number): Float64Array {
  let weights: Float64Array = new Float64Array(width);
  let { loss, gradient } = evaluate(rows, weights, penalty);
  const history: { step: Float64Array; change: Float64Array }[] = [];
  for (let round = 0; round < STEPS; round++) {
    const direction = directionOf(gradient, history);
    for (let length = 1; ; length /= 2) {
      if (length < 1e-8) return weights;
      const tried = added(weights, direction, -length);
      const next = evaluate(rows, tried, penalty);
      if (next.loss >= loss - 1e-4 * length * inner(gradient, direction)) continue;
      history.push({ step: added(tried, weights, -1), change: added(next.gradient, gradient, -1) });
      history.splice(0, history.length - MEMORY);
      [weights, loss, gradient] = [tried, next.loss, next.gradient];
      break;
    }
  }
  return weights;
}

function predict({ columns, values, offset = 0 }: Row, weights: Float64Array): number {
  let sum = offset;
  for (let at = 0; at < columns.length; at++) sum += (weights[columns[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return sum;
}

function evaluate(rows: Row[], weights: Float64Array, penalty: number): { loss: number; gradient: Float64Array } {
  const gradient = weights.map((weight, column) => (column === 0 ? 0 : penalty * weight));
  let loss = inner(gradient, weights) / 2;
  for (const row of rows) {
    const { columns, values, positive, weight } = row;
    const margin = (positive ? 1 : -1) * predict(row, weights);
    loss += weight * (Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin))));
    const slope = ((positive ? -1 : 1) * weight) / (1 + Math.exp(margin));
    for (let at = 0; at < columns.length; at++) {
      const column = columns[at] ?? 0;
      gradient[column] = (gradient[column] ?? 0) + slope * (values[at] ?? 0);
    }
  }
  return { loss, gradient };
}

function directionOf(gradient: Float64Array, history: { step: Float64Array; change: Float64Array }[]): Float64Array {
  let direction = gradient;
  const shares = history.toReversed().map(({ step, change }) => {
    const share = inner(step, direction) / inner(step, change);
    direction = added(direction, change, -share);
    return share;
  });
  const last = history.at(-1);
  const scale = last
    ? inner(last.step, last.change) / inner(last.change, last.change)
    : inner(gradient, gradient) ** -0.5;
  direction = direction.map((value) => value * scale);
  for (const { step, change } of history) {
    direction = added(direction, step, (shares.pop() ?? 0) - inner(change, direction) / inner(step, change));
  }
  return direction;
}

function added(a: Float64Array, b: Float64Array, times: number): Float64Array {
  return a.map((value, at) => value + times * (b[at] ?? 0));
}

export function inner(a: Float64Array, b: ArrayLike<number>): number {
  return a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
}
