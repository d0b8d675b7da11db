import { platform } from '#platform'
import { KERNEL_BASE64 } from '../generated/kernel.js'

let compiled: WebAssembly.Module | undefined

/** Compiled on first use. Every instance, on any thread, shares its machine code. */
export function kernelModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(platform.fromBase64(KERNEL_BASE64))
  return compiled
}
