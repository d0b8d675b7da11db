// For POSIX sh. The login shell, which may be csh, sees none of this.
import { SshError } from './errors.js'

/** One word, whatever it holds. */
export function quote(text: string): string {
  if (text.includes('\0')) throw new SshError('BAD_OPTION', 'A path or an argument has a NUL character.')
  return `'${text.replaceAll("'", "'\\''")}'`
}

/** All but printable ASCII, and what `special` matches, as octal escapes after `lead`. */
export function escaped(bytes: Uint8Array, lead: string, special: string): string {
  const pattern = new RegExp(`[^ -~]|[${special}]`, 'g')
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(pattern, (byte) => lead + byte.charCodeAt(0).toString(8).padStart(3, '0'))
}

/** Commands that print these bytes, for a small file that should not cost a channel of its own. */
export function printing(bytes: Uint8Array): string {
  const step = 2 ** 13
  const pieces = Array.from({ length: Math.ceil(bytes.length / step) }, (_, i) =>
    bytes.subarray(i * step, (i + 1) * step),
  )
  return `{ :${pieces.map((piece) => ` &&\nprintf '${escaped(piece, '\\', "\\\\%'-")}'`).join('')}\n}`
}
