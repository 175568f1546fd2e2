// What is to be printed, as `print_job.py` describes it, and the measures that follow from that.
#let job = json(bytes(sys.inputs.job))
#let (paged, large_print: large-print) = job

#let paper = if job.paper == "letter" { (width: 8.5in, height: 11in) } else { (width: 210mm, height: 297mm) }
#let margin = (x: 15mm, top: 13mm, bottom: 16mm)
#let body-size = if large-print { 16pt } else { 11pt }
#let note-size = if large-print { 14pt } else { 10pt }
#let least-number-size = if large-print { 10pt } else { 7pt }
#let grey = luma(70)

// The space between the parts of a page. It shrinks with the type when a page is full.
#let gap = 1.4em
#let column-gap = 6mm

#let way(heading) = if heading.right_to_left { rtl } else { ltr }

#let in-language(heading, body) = {
  set text(lang: heading.lang, dir: way(heading))
  body
}
