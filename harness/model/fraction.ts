/** An exact rational number, so that points are rounded once, when they are reported. */
export class Fraction {
  static readonly zero: Fraction = new Fraction(0n, 1n);

  private readonly numerator: bigint;
  private readonly denominator: bigint;

  private constructor(numerator: bigint, denominator: bigint) {
    const divisor = greatestCommonDivisor(numerator, denominator) * (denominator < 0n ? -1n : 1n);
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
  }

  /** The decimal that a person wrote, not the binary number nearest to it: 0.1 is exactly a tenth. */
  static of(value: number): Fraction {
    if (Number.isSafeInteger(value)) return new Fraction(BigInt(value), 1n);
    const [digits = '', exponent = '0'] = String(value).split('e');
    const [whole = '', decimals = ''] = digits.split('.');
    const power = BigInt(Number(exponent) - decimals.length);
    const significand = BigInt(whole + decimals);
    return power < 0n ? new Fraction(significand, 10n ** -power) : new Fraction(significand * 10n ** power, 1n);
  }

  static sum(values: (Fraction | number)[]): Fraction {
    return values.reduce<Fraction>((total, value) => (value === 0 ? total : total.plus(value)), Fraction.zero);
  }

  plus(value: Fraction | number): Fraction {
    const { numerator, denominator } = exact(value);
    return new Fraction(this.numerator * denominator + numerator * this.denominator, this.denominator * denominator);
  }

  minus(value: Fraction | number): Fraction {
    return this.plus(exact(value).times(-1));
  }

  times(value: Fraction | number): Fraction {
    const { numerator, denominator } = exact(value);
    return new Fraction(this.numerator * numerator, this.denominator * denominator);
  }

  over(value: Fraction | number): Fraction {
    const { numerator, denominator } = exact(value);
    if (numerator === 0n) throw new RangeError('Division by zero');
    return new Fraction(this.numerator * denominator, this.denominator * numerator);
  }

  isBelow(value: Fraction | number): boolean {
    return this.minus(value).numerator < 0n;
  }

  isAbove(value: Fraction | number): boolean {
    return this.minus(value).numerator > 0n;
  }

  /** A sum of written decimals, as the number that it would be written as. */
  toDecimal(): number {
    return Number(`${(this.numerator * 10n ** 30n) / this.denominator}e-30`);
  }

  /** To hundredths, halves away from zero. */
  rounded(): number {
    const sign = this.numerator < 0n ? -1n : 1n;
    return Number(sign * ((sign * this.numerator * 200n + this.denominator) / (2n * this.denominator))) / 100;
  }

  /** Like `rounded`, but what falls short of `full` is never reported as `full`. */
  roundedBelow(full: Fraction | number): number {
    const roundsUpToFull = this.isBelow(full) && this.rounded() >= exact(full).rounded();
    return roundsUpToFull ? Math.max(0, exact(full).minus(0.01).rounded()) : this.rounded();
  }
}

function exact(value: Fraction | number): Fraction {
  return typeof value === 'number' ? Fraction.of(value) : value;
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  if (b === 0n) return a < 0n ? -a : a;
  return greatestCommonDivisor(b, a % b);
}
