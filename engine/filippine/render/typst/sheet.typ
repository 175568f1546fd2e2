// One puzzle, blank or filled in, as `fitting.typ` plans it.
#import "job.typ": gap, in-language, margin, note-size, paged, paper, way
#import "acrostic.typ": acrostic, plan-acrostic
#import "boxes.typ": bands-of, board, dots, heavy-line, squares, vertical-board, wrapped-board
#import "fitting.typ": before-a-box, narrowest-side, plan, room-beside, shape-of, widest-side
#import "phrase.typ": bar-boxes, titled-bar
#import "words.typ": caption-label, captions, captions-in-columns, flowing-captions, head, word-bank, written

#let board-with-clues(sheet, shape, plan) = {
  set text(plan.clue-size)
  let dir = way(sheet.heading)
  // It takes up the rest of the line, and then reaches on to the first box.
  let reach = if dir == ltr { before-a-box } else { -before-a-box }
  let leader = box(width: 1fr, baseline: -0.2em, move(dx: reach, dots))
  for (row, caption) in sheet.rows.zip(captions(sheet)) {
    let room = room-beside(shape, row.indent, plan.clue-size, plan.side)
    block(spacing: 0pt, breakable: false, grid(
      columns: (shape.label-width, room, before-a-box, auto),
      rows: plan.side,
      align: horizon,
      caption-label(caption.label), caption.body + leader, none, squares(row.cells, plan.side, dir),
    ))
  }
}

#let arranged(sheet, shape, plan) = {
  head(sheet)
  set text(plan.size)
  v(gap)
  if plan.clues == "beside" {
    board-with-clues(sheet, shape, plan)
  } else if sheet.vertical {
    align(center, vertical-board(shape.bands, plan.side, way(sheet.heading)))
  } else if plan.wrapped {
    wrapped-board(sheet, plan.side, shape.width)
  } else {
    align(center, board(sheet, plan.side))
  }
  for bar in sheet.bars { titled-bar(bar, plan.side, shape.width, way(sheet.heading)) }
  word-bank(sheet)
  if plan.clues == "below" {
    captions-in-columns(written(captions(sheet)), plan.columns, shape.label-width)
  } else if plan.clues == "flowing" {
    flowing-captions(written(captions(sheet)), shape.label-width)
  }
}

#let footer(body) = align(center, text(note-size, body))
#let page-number = footer(context counter(page).display())

// Loose pages must find their way back to their sheet.
#let footer-of(heading, plan) = if heading.number != none {
  page-number
} else if paged and not plan.one-page {
  if heading.tag == "" { page-number } else { footer(heading.tag) }
}

#let whole-sheet(sheet) = in-language(sheet.heading, context {
  let is-too-wide = not sheet.vertical and widest-side(sheet.columns, paper.width - 2 * margin.x) < narrowest-side
  let (width, height) = if is-too-wide { (paper.height, paper.width) } else { (paper.width, paper.height) }
  let shape = shape-of(sheet, width - 2 * margin.x, height - margin.top - margin.bottom)
  let is-acrostic = not sheet.vertical and sheet.bars.any(bar => bar.is_quotation)
  let (planner, arranger) = if is-acrostic { (plan-acrostic, acrostic) } else { (plan, arranged) }
  let plan = planner(sheet, shape)
  page(
    width: width,
    height: if paged { height } else { auto },
    footer: footer-of(sheet.heading, plan),
    arranger(sheet, shape, plan),
  )
})

// A bar of numbers belongs to the grid, as nothing else tells where its letters are.
#let grid-alone(sheet, width) = {
  let (dir, across) = (way(sheet.heading), if sheet.vertical { sheet.rows.len() } else { sheet.columns + 1 })
  // Half of an outline lies outside its box.
  let edge = heavy-line(width / across) / 2
  let side = (width - 2 * edge) / across
  in-language(sheet.heading, page(width: width, height: auto, margin: edge, {
    if sheet.vertical { vertical-board(bands-of(sheet.rows, across), side, dir) } else { board(sheet, side) }
    for bar in sheet.bars.filter(bar => bar.shows_numbers) {
      v(side / 2)
      context bar-boxes(bar, calc.min(side, calc.max(8mm, width / 24)), across * side + 0.01pt, dir)
    }
  }))
}
