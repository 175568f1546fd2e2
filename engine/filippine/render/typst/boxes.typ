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

// A `corner` stands opposite the number. With `down` the box belongs to a word that runs down.
#let square(it, side, corner: "", down: false) = block(
  width: side,
  height: side,
  breakable: false,
  fill: if it.shaded { luma(222) },
  stroke: if it.shaded { heavy-line(side) } else { 0.55pt },
  {
    if it.starts_word {
      let (width, height) = if down { (side, side * 0.09) } else { (side * 0.09, side) }
      place(start, rect(width: width, height: height, fill: black))
    }
    let size = number-size(side)
    if corner != "" {
      // Three digits and two letters must fit side by side.
      size = calc.min(size, side * 0.32)
      place(top + end, pad(side * 0.075, text(size * if corner.len() > 1 { 0.8 } else { 1 }, corner)))
    }
    if it.number != none { place(top + start, pad(side * 0.075, text(size, str(it.number)))) }
    if it.letter != "" { letter-in(it, side) }
  },
)

// Read aloud, a row of boxes would be a string of loose numbers.
#let squares(boxes, side, dir) = pdf.artifact(stack(dir: dir, ..boxes.map(it => square(it, side))))

// A gap between two longer rows would look like a box, were it not for the dots that lead through it.
#let dotted = (thickness: 0.7pt, dash: "loosely-dotted")
#let dots = line(length: 100%, stroke: dotted)

#let row-label(label, side, at: end + horizon) = {
  let wanted = calc.max(least-number-size + 1pt, side * 0.38)
  let size = calc.min(wanted, side * 1.5 / label.clusters().len(), side * 0.7)
  block(width: side, height: side, inset: side * 0.18, place(at, text(size, weight: "bold", label)))
}

// The grid is one column wider than its boxes, for the rows' labels.
#let board(sheet, side) = {
  let (dir, width) = (way(sheet.heading), (sheet.columns + 1) * side)
  for row in sheet.rows {
    let indent = if row.indent > 0 { block(width: row.indent * side, height: side, place(horizon, dots)) }
    let parts = stack(dir: dir, row-label(row.label, side), indent, squares(row.cells, side, dir))
    block(spacing: 0pt, breakable: false, width: width, align(start, parts))
  }
}

// Words that run down stand in even bands, each of at most so many. A band spans its own words only.
#let bands-of(rows, most) = {
  let count = calc.ceil(rows.len() / most)
  rows.chunks(calc.ceil(rows.len() / count)).map(words => (
    words: words,
    lines: range(
      calc.min(..words.map(word => word.indent)),
      calc.max(..words.map(word => word.indent + word.cells.len())),
    ),
  ))
}

// It is drawn line by line, so that it can run on over pages. The first line holds the labels.
#let vertical-board(bands, side, dir) = {
  let width = bands.first().words.len() * side
  let across(parts) = block(spacing: 0pt, breakable: false, width: width, align(start, stack(dir: dir, ..parts)))
  let leader = place(center, line(angle: 90deg, length: side, stroke: dotted))
  for (words, lines) in bands {
    block(spacing: 0pt, sticky: true, across(words.map(word => row-label(word.label, side, at: center + bottom))))
    for at in lines {
      across(words.map(word => if at >= word.indent and at < word.indent + word.cells.len() {
        pdf.artifact(square(word.cells.at(at - word.indent), side, down: true))
      } else {
        block(width: side, height: side, if at < word.indent { leader })
      }))
    }
  }
}

// For rows that are wider than any page: they give up their indents, and run on over several lines.
#let wrapped-board(sheet, side, width) = {
  let dir = way(sheet.heading)
  for row in sheet.rows {
    let parts = row.cells.chunks(calc.floor(width / side) - 1).map(part => squares(part, side, dir))
    block(spacing: 2mm, breakable: false, stack(dir: dir, row-label(row.label, side), stack(..parts)))
  }
}
