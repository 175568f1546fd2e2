// The boxes, and the grid that is made of them.
#import "job.typ": large-print, least-number-size, way

// A grey tint can vanish in a copier, so the secret's boxes have a heavy outline too.
#let heavy-line(side) = calc.min(1.9pt, side * 0.075)

#let number-size(side) = calc.max(least-number-size, side * if large-print { 0.3 } else { 0.25 })

#let letter-in(it, side) = {
  let size = side * if it.letter.clusters().len() > 1 { 0.46 } else { 0.6 }
  let weight = if it.given or it.shaded { "bold" } else { "regular" }
  // In a small box the number takes a whole corner, and the letter moves to the opposite one.
  if it.number != none and side < number-size(side) * 3.2 {
    place(bottom + end, pad(side * 0.1, text(size * 0.85, weight: weight, it.letter)))
  } else {
    place(center + horizon, dy: side * 0.05, text(size, weight: weight, it.letter))
  }
}

#let square(it, side) = block(
  width: side,
  height: side,
  breakable: false,
  fill: if it.shaded { luma(222) },
  stroke: if it.shaded { heavy-line(side) } else { 0.55pt },
  {
    if it.starts_word { place(start, rect(width: side * 0.09, height: side, fill: black)) }
    if it.number != none { place(top + start, pad(side * 0.075, text(number-size(side), str(it.number)))) }
    if it.letter != "" { letter-in(it, side) }
  },
)

// Read aloud, a row of boxes would be a string of loose numbers.
#let squares(boxes, side, dir) = pdf.artifact(stack(dir: dir, ..boxes.map(it => square(it, side))))

// A gap between two longer rows would look like a box, were it not for the dots that lead through it.
#let dots = line(length: 100%, stroke: (thickness: 0.7pt, dash: "loosely-dotted"))

#let row-number(number, side) = {
  let wanted = calc.max(least-number-size + 1pt, side * 0.38)
  let size = calc.min(wanted, side * 1.5 / str(number).len(), side * 0.7)
  let digits = place(end + horizon, text(size, weight: "bold", str(number)))
  block(width: side, height: side, inset: (x: side * 0.18), digits)
}

// The grid is one column wider than its boxes, for the rows' numbers.
#let board(sheet, side) = {
  let (dir, width) = (way(sheet.heading), (sheet.columns + 1) * side)
  for (number, row) in sheet.rows.enumerate(start: 1) {
    let indent = if row.indent > 0 { block(width: row.indent * side, height: side, place(horizon, dots)) }
    let parts = stack(dir: dir, row-number(number, side), indent, squares(row.cells, side, dir))
    block(spacing: 0pt, breakable: false, width: width, align(start, parts))
  }
}

// For rows that are wider than any page: they give up their indents, and run on over several lines.
#let wrapped-board(sheet, side, width) = {
  let dir = way(sheet.heading)
  for (number, row) in sheet.rows.enumerate(start: 1) {
    let parts = row.cells.chunks(calc.floor(width / side) - 1).map(part => squares(part, side, dir))
    block(spacing: 2mm, breakable: false, stack(dir: dir, row-number(number, side), stack(..parts)))
  }
}
