// Decodes listed rows into `output`: a VectorField record for each column, then validity and values, then text.
import { BLOCK_ROWS, Kind, PlanField, TEXT_SLACK, VectorField } from '../src/kernel/abi'
import { loadBlock } from './block'
import { clearFault } from './fault'
import { addToField, align8, field, setField } from './memory'
import { storeTags } from './missing'
import { gatherNumbers } from './numbers'
import { batchRows, blankIsNull, blockRows, columnCount, output, plan } from './settings'
import { resetSniffing } from './sniff'
import { convertTemporal } from './temporal'
import { replacedCount, transcode } from './transcode'
import { gatherBytes, gatherText } from './trim'
import { finishValidity, markNonEmpty } from './validity'

/** A block of a temporal column, before it is converted. */
const staged: usize = memory.data(8 * BLOCK_ROWS, 16)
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

function layOut(count: u32): void {
  let at = align8(columnCount * 4 * VectorField.Count)
  memory.fill(output, 0, at)
  for (let column: u32 = 0; column < columnCount; column++) {
    const kind = <i32>field(planOf(column), PlanField.Kind)
    setField(vectorOf(column), VectorField.Validity, <u32>at)
    at += align8((count + 7) >> 3)
    setField(vectorOf(column), VectorField.Values, <u32>at)
    if (kind >= Kind.Text) store<u32>(output + at, 0)
    at += align8(count) * slotSize(kind) + (kind >= Kind.Text ? 8 : 0)
  }
  fixedSize = at
  // Room for the worst case costs nothing until it is touched, so each column's text always starts at one place.
  at =
    align8(columnCount * 4 * VectorField.Count) +
    columnCount * (align8((batchRows + 7) >> 3) + 8 * align8(batchRows) + 8)
  for (let column: u32 = 0; column < columnCount; column++) {
    if (<i32>field(planOf(column), PlanField.Kind) < Kind.Text) continue
    setField(vectorOf(column), VectorField.Data, <u32>at)
    at += align8(3 * batchRows * field(planOf(column), PlanField.Width)) + TEXT_SLACK
  }
}

/** Decodes the loaded block, which starts at row `first` of the batch. */
function decodeBlock(first: u32, count: u32): bool {
  for (let column: u32 = 0; column < columnCount; column++) {
    const kind = <i32>field(planOf(column), PlanField.Kind)
    const offset = field(planOf(column), PlanField.Offset)
    const width = field(planOf(column), PlanField.Width)
    const vector = vectorOf(column)
    const values = output + field(vector, VectorField.Values) + first * slotSize(kind)
    if (kind >= Kind.Text) {
      const data = output + field(vector, VectorField.Data)
      const size = load<u32>(values)
      if (kind === Kind.Text) gatherText(count, offset, width, values + 4, data, size)
      else gatherBytes(count, offset, width, values + 4, data, size)
      continue
    }
    const doubles = kind === Kind.Number ? values : staged
    const validity = output + field(vector, VectorField.Validity) + (first >> 3)
    const anyMissing = gatherNumbers(count, offset, width, doubles, validity)
    if (kind !== Kind.Number && !convertTemporal(kind, doubles, count, values, first, column)) return false
    if (anyMissing) addToField(vector, VectorField.TagCount, storeTags(doubles, count, values, slotSize(kind)))
  }
  return true
}

function finishColumn(column: u32, count: u32): bool {
  const kind = <i32>field(planOf(column), PlanField.Kind)
  const vector = vectorOf(column)
  const validity = output + field(vector, VectorField.Validity)
  if (kind >= Kind.Text) {
    const offsets = output + field(vector, VectorField.Values)
    if (kind === Kind.Text) {
      const text = output + field(vector, VectorField.Data)
      if (!transcode(text, offsets, count, field(planOf(column), PlanField.Width), column)) return false
      setField(vector, VectorField.ReplacedCount, replacedCount)
    }
    if (kind === Kind.Text && blankIsNull) markNonEmpty(offsets, count, validity)
    else memory.fill(validity, 0xff, (count + 7) >> 3)
    setField(vector, VectorField.DataLength, load<u32>(offsets + 4 * count))
  }
  setField(vector, VectorField.NullCount, finishValidity(validity, count))
  return true
}

/** Decodes from 1 to `batchRows` of the listed rows. False after a fault. */
export function decodeRows(first: u32, count: u32): bool {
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
    if (<i32>field(planOf(column), PlanField.Kind) < Kind.Text) continue
    const vector = vectorOf(column)
    const length = field(vector, VectorField.DataLength)
    memory.copy(output + at, output + field(vector, VectorField.Data), length)
    store<u64>(output + at + length, 0)
    setField(vector, VectorField.Data, <u32>at)
    at += align8(length)
  }
  return <u32>at
}
