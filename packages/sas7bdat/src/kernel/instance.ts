import { SLACK } from './abi.js'

export interface KernelCode {
  readonly module: WebAssembly.Module
  /** Whether other threads can see an instance's memory. */
  readonly shared: boolean
}

/** An exported global. */
export type Variable = { readonly value: number }

const WASM_PAGE = 0x10000

/** A kernel with its memory. That is sized once, so views of it stay valid. */
export class Instance<Region extends string, Exports> {
  readonly exports: Exports
  readonly bytes: Uint8Array<ArrayBuffer>
  /** Where each region starts. */
  readonly regions: Record<Region, number>

  /** Each setting and region reaches the kernel under its name in a settings.ts; those left out are 0. */
  constructor(
    { module, shared }: KernelCode,
    settings: Record<string, number | boolean>,
    sizes: Record<Region, number>,
    hostOf: (bytes: Uint8Array) => WebAssembly.ModuleImports,
  ) {
    const regions: Record<string, number> = {}
    // The kernel's own tables lie in the first page.
    let end = WASM_PAGE
    for (const [name, size] of Object.entries<number>(sizes)) {
      regions[name] = end
      end += Math.ceil((size + SLACK) / 64) * 64
    }
    const pages = Math.ceil(end / WASM_PAGE)
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared })
    this.bytes = new Uint8Array(memory.buffer)
    this.regions = regions as Record<Region, number>
    this.exports = new WebAssembly.Instance(module, {
      env: { memory },
      settings: new Proxy({}, { get: (_, name: string) => Number(regions[name] ?? settings[name] ?? 0) }),
      host: hostOf(this.bytes),
    }).exports as Exports
  }
}
