// Each letter on a page of its own, to find those that no font has.
#set page(width: auto, height: auto)
#set text(font: "Libertinus Serif")
#json(bytes(sys.inputs.job)).map(letter => [#letter]).join(pagebreak())
