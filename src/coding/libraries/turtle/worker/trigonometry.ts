/**
 * A sine that is rounded correctly. WebAssembly's is now and then one bit away from a desktop's,
 * which would show in `xcor()`. Each number is kept as a float and what that float leaves over.
 */

const HALF_PI = Math.PI / 2;
const HALF_PI_OVER = 6.123233995736766e-17;
const HALF_PI_STILL_OVER = -1.4973849048591698e-33;
const LARGEST = 1e6;
/** The series is summed from this power down. */
const HIGHEST_POWER = 20;
/** Terms above this power are too small to need more than a float. */
const PRECISE_POWER = 7;
const SPLITTER = 2 ** 27 + 1;

/** What the float `a + b` leaves over. */
function overOfSum(a: number, b: number): number {
  const fromB = a + b - a;
  return a - (a + b - fromB) + (b - fromB);
}

/** What the float `a * b` leaves over. Halves of 26 bits can be multiplied exactly. */
function overOfProduct(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** The sine or cosine of at most an eighth of a turn, as 1 − x²/(1·2) · (1 − x²/(3·4) · (…)). */
function series(x: number, xOver: number, isSine: boolean): number {
  const square = x * x;
  const squareOver = overOfProduct(x, x) + 2 * x * xOver;
  let total = 1;
  let over = 0;
  for (let power = HIGHEST_POWER + Number(isSine); power > 1; power -= 2) {
    const divisor = power * (power - 1);
    const product = total * square;
    const term = product / divisor;
    if (power <= PRECISE_POWER) {
      const productOver = overOfProduct(total, square) + total * squareOver + over * square;
      const remainder = product - term * divisor - overOfProduct(term, divisor) + productOver;
      over = overOfSum(1, -term) - remainder / divisor;
    }
    total = 1 - term;
  }
  return isSine ? total * x + (overOfProduct(total, x) + total * xOver + over * x) : total + over;
}

/** With one more quarter turn it is the cosine. */
export function sine(radians: number, quarterTurns: number): number {
  if (!radians || !(Math.abs(radians) < LARGEST)) {
    return quarterTurns ? Math.cos(radians) : Math.sin(radians);
  }
  const quarters = Math.round(radians / HALF_PI);
  const rough = radians - quarters * HALF_PI - overOfProduct(quarters, HALF_PI);
  const fine = -quarters * HALF_PI_OVER;
  const finest = overOfProduct(quarters, HALF_PI_OVER) + quarters * HALF_PI_STILL_OVER;
  const roughOver = overOfSum(radians - quarters * HALF_PI, -overOfProduct(quarters, HALF_PI));
  const quadrant = (quarters + quarterTurns) & 3;
  const over = overOfSum(rough, fine) + roughOver - finest;
  const size = series(rough + fine, over, quadrant % 2 === 0);
  return quadrant < 2 ? size : -size;
}
