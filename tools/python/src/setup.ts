// vitest's global setup: looks once, before test files could race to fetch it.
import { findPython } from './index.js'

export function setup(): void {
  process.env.UNSAS_PYTHON ??= findPython() ?? ''
}
