import { Buffer, BufferUsage, Color, Geometry, Mesh, Shader } from 'pixi.js'
import type { Disc } from './brush'
import { coneOf } from './layers'
import type { Point } from './spine'

const VERTEX = `
  in vec2 aPosition;
  in vec4 aColor;
  out vec4 vColor;
  uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
  void main() {
    vColor = vec4(aColor.rgb * aColor.a, aColor.a);
    gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  }`
const FRAGMENT = 'in vec4 vColor; void main() { gl_FragColor = vColor; }'
/** A place and a colour. */
const FLOATS_PER_VERTEX = 6
/** Rungs from a round end's tip to its side. */
const END_STEPS = 6
/** In cells. Between points this close, rounding errors would choose the way. */
const NO_DISTANCE = 1e-6

/**
 * All bodies of a frame as one strip of triangles, in cells. Each shape is a ladder of rungs across its middle line.
 * Pixi's own shapes take any outline, and spend over half of a frame's script on finding their triangles.
 */
export class Ribbon {
  readonly mesh: Mesh<Geometry, Shader>
  private vertices = new Float32Array(FLOATS_PER_VERTEX * 4096)
  private used = 0
  private color: number[] = []
  private startsShape = false

  constructor() {
    const buffer = new Buffer({ data: this.vertices, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST })
    const stride = FLOATS_PER_VERTEX * Float32Array.BYTES_PER_ELEMENT
    const geometry = new Geometry({
      topology: 'triangle-strip',
      attributes: {
        aPosition: { buffer, stride, format: 'float32x2' },
        aColor: { buffer, stride, format: 'float32x4', offset: 2 * Float32Array.BYTES_PER_ELEMENT },
      },
    })
    this.mesh = new Mesh({ geometry, shader: Shader.from({ gl: { vertex: VERTEX, fragment: FRAGMENT } }) })
    this.mesh.onRender = () => void (buffer.data = this.vertices.subarray(0, this.used))
  }

  wipe(): void {
    this.used = 0
  }

  line(points: readonly Point[], width: number, color: string, alpha: number, ends: 'round' | 'square'): void {
    const radius = width / 2
    const apart = points.filter(
      ({ x, y }, at) => at === 0 || Math.abs(x - points[at - 1].x) + Math.abs(y - points[at - 1].y) > NO_DISTANCE,
    )
    const ways = apart.slice(1).map(({ x, y }, at) => Math.atan2(y - apart[at].y, x - apart[at].x))
    const [first, last] = [apart[0], apart[apart.length - 1]]
    const [firstWay = 0, lastWay = 0] = [ways.at(0), ways.at(-1)]
    this.begin(color, alpha)
    if (ends === 'round') this.arc({ ...first, radius }, firstWay, Math.PI, Math.PI / 2)
    else this.rung(first, firstWay, -radius, radius)
    for (let at = 1; at < ways.length; at++) {
      const turn = ways[at] - ways[at - 1]
      this.rung(apart[at], ways[at] - turn / 2, 0, radius / Math.cos(turn / 2))
    }
    if (ends === 'round') this.arc({ ...last, radius }, lastWay, Math.PI / 2, 0)
    else this.rung(last, lastWay, radius, radius)
    this.repeat()
  }

  cone(a: Disc, b: Disc, color: string): void {
    const { along, spread } = coneOf(a, b)
    this.begin(color, 1)
    this.arc(a, along, Math.PI, spread)
    this.arc(b, along, spread, 0)
    this.repeat()
  }

  /** The part of a disc between two angles, on both sides of `way`. */
  private arc(disc: Disc, way: number, from: number, to: number): void {
    for (let step = 0; step <= END_STEPS; step++) {
      const angle = from + ((to - from) * step) / END_STEPS
      this.rung(disc, way, disc.radius * Math.cos(angle), disc.radius * Math.sin(angle))
    }
  }

  private rung({ x, y }: Point, way: number, ahead: number, aside: number): void {
    const [cos, sin] = [Math.cos(way), Math.sin(way)]
    this.add(x + cos * ahead - sin * aside, y + sin * ahead + cos * aside)
    if (this.startsShape) this.repeat()
    this.startsShape = false
    this.add(x + cos * ahead + sin * aside, y + sin * ahead - cos * aside)
  }

  private begin(color: string, alpha: number): void {
    this.color = Color.shared.setValue(color).toArray(this.color)
    this.color[3] *= alpha
    this.startsShape = true
  }

  /** A vertex given twice makes triangles with no area, which lead unseen from one shape to the next. */
  private repeat(): void {
    const at = this.used - FLOATS_PER_VERTEX
    this.add(this.vertices[at], this.vertices[at + 1])
  }

  private add(x: number, y: number): void {
    if (this.used === this.vertices.length) {
      const full = this.vertices
      this.vertices = new Float32Array(2 * full.length)
      this.vertices.set(full)
    }
    const { vertices, color } = this
    vertices[this.used++] = x
    vertices[this.used++] = y
    for (let part = 0; part < color.length; part++) vertices[this.used++] = color[part]
  }
}
