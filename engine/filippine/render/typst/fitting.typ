// Find the largest type and boxes at which a sheet fits one page.
//
// A plan has the `size` of the type, the `side` of a box, and where the `clues` go: "beside" their rows,
// "below" the grid in `columns`, or "flowing" after it over several pages.
//
// Measuring is most of the time that a booklet takes. So each clue is measured once as a single line, and
// again only where it wraps. typst hashes every argument, so the inner loops get a `shape`, not the sheet.
#import "job.typ": gap, large-print, paged
#import "boxes.typ": bands-of
#import "phrase.typ": bar-title, boxes-height
#import "words.typ": (
  below-a-rule, caption-gap, captions, head, in-parts, label-width, list-gap, word-bank, written,
)

// From the most comfortable to the most cramped: a size of type, and the boxes that go with it.
#let scales = if large-print {
  ((size: 16pt, most: 15mm, least: 11mm), (size: 14pt, most: 12mm, least: 9mm))
} else {
  (
    (size: 11pt, most: 11mm, least: 8.5mm),
    (size: 10pt, most: 9.5mm, least: 7mm),
    (size: 9pt, most: 8mm, least: 6mm),
    (size: 8pt, most: 7mm, least: 5.5mm),
    (size: 8pt, most: 5.5mm, least: 4.5mm),
  )
}
// A sheet that takes several pages anyway has no reason to be cramped.
#let flowing-scales = scales.filter(scale => scale.size >= 9pt)
#let narrowest-side = if large-print { 7mm } else { 4.5mm }
#let narrowest-column = if large-print { 9mm } else { 5.5mm }
#let step = 0.25mm
#let spare-height = 0.5mm
#let before-a-box = 1.5mm
#let between-clues = 0.45em

#let at-size(length, size) = length.em * size + length.abs
#let widest-side(columns, width) = width / (columns + 1)

// Sheets with boxes of one size share the work of drawing them.
#let in-steps(side) = calc.floor(side / step + 0.001) * step

// A clue beside its row may run on into the row's indent.
#let room-beside(shape, indent, size, side) = {
  shape.width - at-size(shape.label-width, size) - (shape.columns - indent) * side - before-a-box
}

// With the `length` and `height` of each as a single line, in ems.
#let measured(captions) = captions.map(caption => {
  let (width, height) = measure(text(10pt, caption.body))
  (..caption, length: width / 10pt, height: height / 10pt)
})

#let wrapped-height(clue, size, room) = measure(width: room, text(size, clue.body)).height

#let height-below(clues, shape, size, count) = {
  if clues.len() == 0 { return 0pt }
  let room = (shape.width - (count - 1) * list-gap) / count - at-size(shape.label-width, size)
  let between = at-size(caption-gap, size)
  let highest = 0pt
  for part in in-parts(clues, count) {
    let height = -between
    for clue in part {
      let wraps = clue.length * size > room
      height += between + if wraps { wrapped-height(clue, size, room) } else { clue.height * size }
    }
    highest = calc.max(highest, height)
  }
  highest + at-size(gap + below-a-rule, size)
}

#let fits-wrapped(clue, size, room, side) = {
  if clue.length * size > calc.floor(side / size) * room { return false }
  let longest-word = clue.plain.split(" ").sorted(key: str.len).last()
  if measure(text(size, longest-word)).width > room { return false }
  wrapped-height(clue, size, room) + at-size(between-clues, size) <= side
}

// The largest side from `most` down to `least` at which each clue fits beside its row, or none.
#let side-beside(clues, shape, size, most, least) = {
  if shape.bands != none { return none }
  let tightest-first = clues.sorted(key: clue => clue.indent * most - clue.length * size)
  let side = in-steps(most)
  while side + step / 2 > least {
    let all-fit = tightest-first.all(clue => {
      let room = room-beside(shape, clue.indent, size, side)
      clue.length * size <= room or fits-wrapped(clue, size, room, side)
    })
    if all-fit { return side }
    side -= step
  }
}

// Where many rows make the boxes small, short clues can still be large.
#let plan-beside(clues, shape, size, side) = {
  let fits-one-line(larger) = larger > size and larger * 1.5 <= side and clues.all(clue => {
    clue.length * larger <= room-beside(shape, clue.indent, larger, side)
  })
  let larger = scales.map(scale => scale.size).find(fits-one-line)
  (clues: "beside", size: size, side: side, clue-size: if larger == none { size } else { larger })
}

// The height of the bars and the word bank, and of the space above the grid.
#let rest-of(sheet) = (bars: sheet.bars, text: sheet.bars.map(bar-title).join() + word-bank(sheet))
#let height-of-the-rest(rest, width, size, side) = {
  let text-height = measure(width: width, text(size, block(spacing: 0pt) + rest.text)).height
  at-size(gap, size) + text-height + rest.bars.map(bar => boxes-height(bar, side, width)).sum(default: 0pt)
}

#let plan-at(scale, clues, rest, shape) = {
  let (size, rows) = (scale.size, shape.rows)
  let least = calc.min(scale.least, shape.widest-side)
  let most = calc.min(scale.most, shape.widest-side, shape.height / rows)
  if most < least { return none }
  let room = shape.height - height-of-the-rest(rest, shape.width, size, most)
  // A long bar shrinks with the boxes, and so leaves more room than it did at first.
  while most > least and room / rows < most - step and rest.bars.any(bar => bar.shows_numbers) {
    most = calc.max(least, most - 2 * step)
    room = shape.height - height-of-the-rest(rest, shape.width, size, most)
  }
  most = calc.min(most, room / rows)
  if most < least { return none }

  let best = none
  let longest = calc.max(0, ..clues.map(clue => clue.length)) * size
  // Three columns suit short clues, and are otherwise a last resort.
  let three-may-do = not large-print and (longest < shape.width / 3 or scale == scales.last())
  for count in if three-may-do { (2, 3) } else { (2,) } {
    let side = calc.min(most, (room - height-below(clues, shape, size, count)) / rows)
    if side >= least {
      best = (clues: "below", columns: count, size: size, side: side)
      if side == most { return best }
      // Another arrangement has to be clearly better.
      least = side + 2 * step
    }
  }
  let side = side-beside(clues, shape, size, most, least)
  if side == none { best } else { plan-beside(clues, shape, size, side) }
}

#let plan-for-several-pages(clues, shape) = {
  for (size, least, ..) in flowing-scales {
    let most = calc.min(least + 1mm, shape.widest-side)
    let side = if clues.len() > 0 { side-beside(clues, shape, size, most, least) }
    if side != none { return plan-beside(clues, shape, size, side) }
  }
  let (size, least, ..) = scales.first()
  let on-one-page = (shape.height - at-size(gap, size)) / shape.rows
  let side = if on-one-page >= flowing-scales.last().least { calc.min(on-one-page, least) } else { least }
  if shape.widest-side >= narrowest-side { side = calc.min(side, shape.widest-side) }
  let stay-together = not paged or height-below(clues, shape, size, 2) <= shape.height
  (clues: if stay-together { "below" } else { "flowing" }, columns: 2, size: size, side: side)
}

#let shape-of(sheet, width, height) = {
  let bands = if sheet.vertical { bands-of(sheet.rows, calc.floor(width / narrowest-column)) }
  (
    width: width,
    height: height - measure(width: width, head(sheet)).height - spare-height,
    bands: bands,
    rows: if sheet.vertical { bands.map(band => band.lines.len() + 1).sum() } else { sheet.rows.len() },
    columns: sheet.columns,
    widest-side: if sheet.vertical { width / bands.first().words.len() } else { widest-side(sheet.columns, width) },
    label-width: label-width(sheet.rows),
  )
}

#let plan(sheet, shape) = {
  let clues = measured(written(captions(sheet)))
  let rest = rest-of(sheet)
  let wrapped = shape.widest-side < narrowest-side
  for scale in if wrapped { () } else { scales } {
    let found = plan-at(scale, clues, rest, shape)
    if found != none { return (..found, side: in-steps(found.side), wrapped: false, one-page: true) }
  }
  (..plan-for-several-pages(clues, shape), wrapped: wrapped, one-page: false)
}
