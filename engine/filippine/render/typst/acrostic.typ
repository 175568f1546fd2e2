// A double acrostic, as a newspaper sets it: the quotation's grid, then each clue above its own boxes in
// two columns, and last the source.
#import "job.typ": column-gap, gap, large-print, paged, way
#import "boxes.typ": squares
#import "fitting.typ": at-size, in-steps, measured, rest-of, scales, step, wrapped-height
#import "phrase.typ": boxes-height, titled-bar
#import "words.typ": caption-label, captions, head, word-bank

#let below-a-clue = 0.4em
#let between-entries = 0.6em
// Below this a box cannot hold three digits and a written letter.
#let least-side = 5mm
// Boxes shrink to this for the longest answer. One that is longer still takes two lines.
#let side-worth-a-wrap = if large-print { 9mm } else { 6mm }

#let room-for-boxes(shape, size, columns) = {
  (shape.width - (columns - 1) * column-gap) / columns - at-size(shape.label-width, size)
}

// Later lines are set in by a box, to stay out of the shaded column.
#let box-lines(cells, side, room) = {
  let across = calc.floor(room / side + 0.001)
  if cells.len() <= across { (cells,) } else { (cells.slice(0, across), ..cells.slice(across).chunks(across - 1)) }
}

#let quotation-side(side) = side * 1.1

// The source takes one line if its boxes need not be much smaller for it.
#let source-side(source, side, width) = {
  let on-one-line = in-steps(width / source.words.map(word => word.len() + 0.6).sum())
  if on-one-line >= calc.max(least-side, side * 0.8) { calc.min(side, on-one-line) } else { side }
}

// How many entries the first column takes, so that both are about as high.
#let balanced(heights) = {
  let (count, first, second) = (0, 0pt, heights.sum())
  while count < heights.len() and (count == 0 or first + heights.at(count) * 0.9 <= second) {
    (first, second) = (first + heights.at(count), second - heights.at(count))
    count += 1
  }
  (count: count, height: calc.max(first, second))
}

#let plan-at(scale, clues, sheet, shape) = {
  let (size, width, (quotation, source)) = (scale.size, shape.width, sheet.bars)
  let room = room-for-boxes(shape, size, 2)
  let texts = measure(width: width, text(size, block(spacing: 0pt) + rest-of(sheet).text)).height
  let entries = sheet.rows.zip(clues).map(((row, clue)) => {
    let height = if clue.length * size > room { wrapped-height(clue, size, room) } else { clue.height * size }
    if clue.body != none { height += at-size(below-a-clue, size) }
    (cells: row.cells, height: height + at-size(between-entries, size))
  })
  let longest = calc.max(..sheet.rows.map(row => row.cells.len()))
  let side = in-steps(calc.min(scale.most, calc.max(room / longest, side-worth-a-wrap)))
  let least = calc.max(least-side, calc.min(scale.least, side))
  while side + step / 2 > least {
    let split = balanced(entries.map(it => it.height + box-lines(it.cells, side, room).len() * side))
    let height = (
      texts + at-size(gap - between-entries, size)
        + boxes-height(quotation, quotation-side(side), width)
        + split.height
        + boxes-height(source, source-side(source, side, width), width)
    )
    if height <= shape.height { return (size: size, side: side, columns: 2, split: split.count, one-page: true) }
    side -= step
  }
}

#let plan-acrostic(sheet, shape) = {
  let clues = measured(captions(sheet))
  for scale in scales {
    let found = plan-at(scale, clues, sheet, shape)
    if found != none { return found }
  }
  let (size, least: side, ..) = scales.at(if large-print { 0 } else { 1 })
  let wrapping = sheet.rows.filter(row => row.cells.len() * side > room-for-boxes(shape, size, 2))
  (size: size, side: side, columns: if wrapping.len() * 4 > sheet.rows.len() { 1 } else { 2 }, one-page: false)
}

#let entry(row, caption, shape, plan, dir) = {
  let lines = box-lines(row.cells, plan.side, room-for-boxes(shape, plan.size, plan.columns))
  let boxes = stack(..lines.enumerate().map(((at, cells)) => {
    stack(dir: dir, if at > 0 { plan.side }, squares(cells, plan.side, dir))
  }))
  let label = caption-label(caption.label)
  let parts = if caption.body == none { (align(horizon, label), boxes) } else { (label, caption.body, none, boxes) }
  block(spacing: between-entries, breakable: false, {
    grid(columns: (shape.label-width, 1fr), row-gutter: below-a-clue, ..parts)
  })
}

#let acrostic(sheet, shape, plan) = {
  let (dir, (quotation, source)) = (way(sheet.heading), sheet.bars)
  let entries = sheet.rows.zip(captions(sheet)).map(((row, caption)) => entry(row, caption, shape, plan, dir))
  let source-bar = titled-bar(source, source-side(source, plan.side, shape.width), shape.width, dir)
  head(sheet)
  set text(plan.size)
  titled-bar(quotation, if plan.one-page { quotation-side(plan.side) } else { plan.side }, shape.width, dir)
  if plan.one-page or not paged {
    let split = plan.at("split", default: calc.ceil(entries.len() / plan.columns))
    let parts = (entries.slice(0, split), entries.slice(split)).map(array.join)
    block(above: gap, below: 0pt, grid(columns: (1fr,) * plan.columns, column-gutter: column-gap, ..parts))
    source-bar + word-bank(sheet)
  } else {
    // Columns that run on fill their last page, so they come last.
    block(above: gap, below: 0pt, breakable: sheet.rows.len() > 100, source-bar) + word-bank(sheet)
    v(gap)
    columns(plan.columns, gutter: column-gap, entries.join())
  }
}
