import { drawBetween, type Chance } from '../../chance'
import { clamp } from '../../collections'
import type { BinaryOperator, Expression, FunctionName, Query, UnaryOperator } from './tree'

export type Evaluate<Context> = (context: Context) => number

/** How an expression reaches the world it runs in. Names are looked up once, when it is compiled. */
export interface Bindings<Context> {
  reader(name: string): Evaluate<Context>
  writer(name: string): (context: Context, value: number) => void
  /** Needed only where the text was parsed with queries. */
  asker?(query: Query): Evaluate<Context>
  chance(context: Context): Chance
}

const RANDOM_MAX = 32767

// One shared instance: a faulty rule may throw it on every tick, and stack traces are slow.
const DIVIDE_BY_ZERO = new RangeError('divide by zero')

function divisor(value: number): number {
  if (value === 0) throw DIVIDE_BY_ZERO
  return value
}

const shiftsOut = (count: number): boolean => count < 0 || count > 31

const UNARY: Record<UnaryOperator, (a: number) => number> = {
  '!': (a) => Number(a === 0),
  '~': (a) => ~a,
  '-': (a) => -a | 0,
  '+': (a) => a,
}

const BINARY: Record<Exclude<BinaryOperator, '&&' | '||'>, (a: number, b: number) => number> = {
  '*': Math.imul,
  '/': (a, b) => (a / divisor(b)) | 0,
  '%': (a, b) => (a % divisor(b)) | 0,
  '+': (a, b) => (a + b) | 0,
  '-': (a, b) => (a - b) | 0,
  '<<': (a, b) => (shiftsOut(b) ? 0 : a << b),
  '>>': (a, b) => a >> (shiftsOut(b) ? 31 : b),
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
  '==': (a, b) => Number(a === b),
  '!=': (a, b) => Number(a !== b),
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '|': (a, b) => a | b,
}

const CALLS: Record<FunctionName, (values: number[], chance: Chance) => number> = {
  min: (values) => Math.min(...values),
  max: (values) => Math.max(...values),
  abs: ([x]) => Math.abs(x) | 0,
  clamp: ([x, low, high]) => clamp(x, low, high),
  rand: ([a, b], chance) => drawBetween(chance, Math.min(a, b), Math.max(a, b)),
}

/** Turns a tree into nested functions, one for each node. No text ever becomes code. */
export function compile<Context>(node: Expression, bindings: Bindings<Context>): Evaluate<Context> {
  const part = (child: Expression): Evaluate<Context> => compile(child, bindings)
  switch (node.type) {
    case 'number':
      return () => node.value
    case 'name':
      if (node.name === 'random') return (context) => drawBetween(bindings.chance(context), 0, RANDOM_MAX)
      return bindings.reader(node.name)
    case 'query':
      return bindings.asker!(node)
    case 'unary': {
      const [apply, operand] = [UNARY[node.operator], part(node.operand)]
      return (context) => apply(operand(context))
    }
    case 'binary': {
      const [left, right] = [part(node.left), part(node.right)]
      if (node.operator === '&&') return (context) => (left(context) !== 0 && right(context) !== 0 ? 1 : 0)
      if (node.operator === '||') return (context) => (left(context) !== 0 || right(context) !== 0 ? 1 : 0)
      const apply = BINARY[node.operator]
      return (context) => apply(left(context), right(context))
    }
    case 'choice': {
      const [test, yes, no] = [part(node.test), part(node.yes), part(node.no)]
      return (context) => (test(context) !== 0 ? yes(context) : no(context))
    }
    case 'assign': {
      const [read, write, value] = [part(node.target), bindings.writer(node.target.name), part(node.value)]
      const combine = node.operator && BINARY[node.operator]
      return (context) => {
        const operand = value(context)
        const result = combine ? combine(read(context), operand) : operand
        write(context, result)
        return result
      }
    }
    case 'call': {
      const [call, operands] = [CALLS[node.callee], node.operands.map(part)]
      return (context) => {
        const values = operands.map((operand) => operand(context))
        return call(values, bindings.chance(context))
      }
    }
    case 'sequence': {
      const operands = node.operands.map(part)
      return (context) => operands.reduce((_, operand) => operand(context), 0)
    }
  }
}

/** The expression's value, or undefined if it divided by zero. */
export function attempt<Context>(evaluate: Evaluate<Context>, context: Context): number | undefined {
  try {
    return evaluate(context)
  } catch (error) {
    if (error === DIVIDE_BY_ZERO) return undefined
    throw error
  }
}
