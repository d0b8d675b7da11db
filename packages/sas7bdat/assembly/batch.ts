// Decodes listed rows into a batch: a VectorField record for each column, then validity and values, then text.
import { BLOCK_ROWS, Kind, PlanField, TEXT_SLACK, VectorField } from '../src/kernel/abi'
import { loadBlock } from './block'
import { clearFault } from './fault'
import { forgetFlags, gatherFlags } from './flags'
import { addToField, align8, field, setField } from './memory'
import { markMissing, storeTags } from './missing'
import { gatherNumbers, gatherPair } from './numbers'
import { batchRows, bigEndian, blankIsNull, blockRows, columnCount, plan } from './settings'
import { resetSniffing } from './sniff'
import { convertTemporal } from './temporal'
import { replacedCount, transcode } from './transcode'
import { gatherBytes, gatherText } from './trim'
import { finishValidity, markNonEmpty } from './validity'

/** A block of a temporal column, before it is converted. */
const staged: usize = memory.data(8 * BLOCK_ROWS, 16)
let output: usize = 0
/** Where the batch's text starts. */
let fixedSize: usize = 0

// @inline
function planOf(column: u32): usize {
  return plan + column * 4 * PlanField.Count
}

// @inline
function vectorOf(column: u32): usize {
  return output + column * 4 * VectorField.Count
}

// @inline
function slotSize(kind: i32): u32 {
  return kind === Kind.Date || kind >= Kind.Text ? 4 : 8
}

/** Places validity bits, with room for a whole block's after the last row's. Gives where the values start. */
// @inline
function afterValidity(at: usize, count: u32): usize {
  // A store that straddles two cache lines costs double.
  return (at + ((count + BLOCK_ROWS) >> 3) + 63) & ~63
}

function layOut(count: u32): void {
  const recordsSize = align8(columnCount * 4 * VectorField.Count)
  memory.fill(output, 0, recordsSize)
  let at = recordsSize
  for (let column: u32 = 0; column < columnCount; column++) {
    const kind = kindOf(column)
    setField(vectorOf(column), VectorField.Validity, <u32>at)
    at = afterValidity(at, count)
    setField(vectorOf(column), VectorField.Values, <u32>at)
    if (kind >= Kind.Text) store<u32>(output + at, 0)
    at += align8(count) * slotSize(kind) + (kind >= Kind.Text ? 8 : 0)
  }
  fixedSize = at
  // Room for the worst case costs nothing until it is touched, so each column's text always starts at one place.
  at = recordsSize + columnCount * (afterValidity(64, batchRows) + 8 * align8(batchRows))
  for (let column: u32 = 0; column < columnCount; column++) {
    if (kindOf(column) < Kind.Text) continue
    setField(vectorOf(column), VectorField.Data, <u32>at)
    at += align8(3 * batchRows * field(planOf(column), PlanField.Width)) + TEXT_SLACK
  }
}

// @inline
function kindOf(column: u32): i32 {
  return field(planOf(column), PlanField.Kind)
}

/** Where the block that starts at row `first` of the batch goes. */
// @inline
function valuesOf(column: u32, first: u32): usize {
  return output + field(vectorOf(column), VectorField.Values) + first * slotSize(kindOf(column))
}

// @inline
function validityOf(column: u32, first: u32): usize {
  return output + field(vectorOf(column), VectorField.Validity) + (first >> 3)
}

// @inline
function finishNumbers(column: u32, first: u32, count: u32, doubles: usize, anyMissing: bool): void {
  const validity = validityOf(column, first)
  if (!anyMissing) {
    v128.store(validity, i8x16.splat(-1))
  } else if (markMissing(doubles, count, validity)) {
    const tags = storeTags(doubles, count, validity, valuesOf(column, first), slotSize(kindOf(column)))
    addToField(vectorOf(column), VectorField.TagCount, tags)
  }
}

/** Decodes the loaded block, which starts at row `first` of the batch. */
function decodeBlock(first: u32, count: u32): bool {
  forgetFlags()
  for (let column: u32 = 0; column < columnCount; column++) {
    const kind = kindOf(column)
    const offset = field(planOf(column), PlanField.Offset)
    const width = field(planOf(column), PlanField.Width)
    const values = valuesOf(column, first)
    const next = column + 1
    if (kind >= Kind.Text) {
      const data = output + field(vectorOf(column), VectorField.Data)
      if (kind === Kind.Bytes) gatherBytes(count, offset, width, values + 4, data)
      else if (width === 1) gatherFlags(count, offset, values + 4, data, validityOf(column, first))
      else gatherText(count, offset, width, values + 4, data)
    } else if (kind !== Kind.Number) {
      const anyMissing = gatherNumbers(count, offset, width, staged)
      if (!convertTemporal(kind, staged, count, values, first, column)) return false
      finishNumbers(column, first, count, staged, anyMissing)
    } else if (
      !bigEndian &&
      next < columnCount &&
      kindOf(next) === Kind.Number &&
      field(planOf(next), PlanField.Offset) === offset + width
    ) {
      const nextValues = valuesOf(next, first)
      const anyMissing = gatherPair(
        count,
        offset + width,
        width,
        field(planOf(next), PlanField.Width),
        values,
        nextValues,
      )
      finishNumbers(column++, first, count, values, (anyMissing & 1) !== 0)
      finishNumbers(column, first, count, nextValues, anyMissing > 1)
    } else {
      finishNumbers(column, first, count, values, gatherNumbers(count, offset, width, values))
    }
  }
  return true
}

function finishColumn(column: u32, count: u32): bool {
  const kind = kindOf(column)
  const vector = vectorOf(column)
  const validity = output + field(vector, VectorField.Validity)
  if (kind >= Kind.Text) {
    const offsets = output + field(vector, VectorField.Values)
    if (kind === Kind.Text) {
      const text = output + field(vector, VectorField.Data)
      if (!transcode(text, offsets, count, field(planOf(column), PlanField.Width), column)) return false
      setField(vector, VectorField.ReplacedCount, replacedCount)
    }
    if (kind === Kind.Bytes || !blankIsNull) memory.fill(validity, 0xff, (count + 7) >> 3)
    else if (field(planOf(column), PlanField.Width) !== 1) markNonEmpty(offsets, count, validity)
    setField(vector, VectorField.DataLength, load<u32>(offsets + 4 * count))
  }
  setField(vector, VectorField.NullCount, finishValidity(validity, count))
  return true
}

/** Decodes from 1 to `batchRows` of the listed rows. False after a fault. */
export function decodeRows(first: u32, count: u32, target: usize): bool {
  output = target
  clearFault()
  resetSniffing()
  layOut(count)
  if (!columnCount) return true
  for (let done: u32 = 0; done < count; done += blockRows) {
    const size = min(blockRows, count - done)
    if (!loadBlock(first + done, size) || !decodeBlock(done, size)) return false
  }
  for (let column: u32 = 0; column < columnCount; column++) {
    if (!finishColumn(column, count)) return false
  }
  return true
}

/** Closes the gaps before each column's text, so that the batch can be copied as one piece. Gives its size. */
export function packBatch(): u32 {
  let at = fixedSize
  for (let column: u32 = 0; column < columnCount; column++) {
    if (kindOf(column) < Kind.Text) continue
    const vector = vectorOf(column)
    const length = field(vector, VectorField.DataLength)
    memory.copy(output + at, output + field(vector, VectorField.Data), length)
    store<u64>(output + at + length, 0)
    setField(vector, VectorField.Data, <u32>at)
    at += align8(length)
  }
  return <u32>at
}
