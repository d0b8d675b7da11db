import { DAYS_TO_1970 } from '../kernel/calendar.js'
import type { Block } from './block.js'
import { PAGE_MASK } from './pages.js'

export const PAGE_COUNT_AT = 208

/** The header of a 64-bit, little-endian file from SAS 9.4 on Linux, less its page count. */
export function fillHeader(header: Block, name: Uint8Array, encodingCode: number, timestamp: Date): void {
  const stamp = timestamp.getTime() / 1000 + DAYS_TO_1970 * 86400
  const { length } = header.bytes
  header
    .hex(12, 'c2 ea 81 60 b3 14 11 cf bd 92 08 00 09 c7 31 8c 18 1f 10 11')
    .hex(32, '33 22 00 33 33 01 02 31 01 00 00 00 00 00 00 14 00 00 03 01 18 1f 10 11')
    .hex(56, '33 22 00 33 33 01 02 31 01 33 01 23 33 00 14 14 00 20 03 01')
    .put(70, [encodingCode])
    .ascii(84, 'SAS FILE', 8 + 64)
    .put(92, name)
    .ascii(156, 'DATA', 8)
    .double(168, stamp)
    .double(176, stamp)
    .int(200, length)
    .int(204, length)
    .ascii(224, '9.0401M2Linux', 8 + 16)
    .ascii(248, '4.4.0', 2 * 16)
    .ascii(280, 'x86_64', 16)
    // With any other bytes here, SAS asks for a password.
    .hex(296, '38 c0 c8 d4 74 8e a7 b1 74 8e a7 b1 74 8e a7 b1')
    .int(328, PAGE_MASK)
    .double(336, stamp)
}
