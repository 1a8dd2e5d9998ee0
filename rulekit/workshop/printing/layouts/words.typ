// Sets lines of words, and finds the size at which they fit. A line is an array of words, and a word an
// array of runs, as in runs.py.

#let black = rgb("#1b1c1e")
#let grey = rgb("#55595f")

#let is-pale(colour) = {
  let (red, green, blue, ..) = rgb(colour).components()
  0.299 * red + 0.587 * green + 0.114 * blue > 60%
}
#let on(colour) = if is-pale(colour) { black } else { white }
// For lines and letters on white paper.
#let dark(colour) = if is-pale(colour) { colour.darken(40%) } else { colour }
#let pale(colour) = colour.lighten(if is-pale(colour) { 70% } else { 87% })

#let korean = regex("\p{Hangul}+")

// The Korean font has one weight, so its bold is drawn with a thicker pen.
#let heavy(body) = {
  show korean: it => context text(stroke: 0.028em + text.fill, it)
  text(weight: "bold", body)
}

#let set-run(run, cut: false) = {
  if run.icon != none {
    let picture = image(run.icon, width: 1.1em, height: 1.1em, fit: "contain")
    box(width: 1.2em, height: 0.68em, place(center + horizon, box(width: 1.1em, height: 1.1em, picture)))
  } else {
    let letters = if cut { run.text.clusters().join(sym.zws) } else { run.text }
    let styled = if run.italic { text(style: "italic", letters) } else { letters }
    if run.bold { heavy(styled) } else { styled }
  }
}

// Korean breaks between words, and an icon stays with its word. Only a word wider than the line is cut.
#let set-word(word, width) = {
  let whole = word.map(set-run).join()
  let letters = word.map(run => run.text).join()
  let is-kept = letters.contains(korean) or word.any(run => run.icon != none)
  if letters.len() < 9 { return if is-kept { box(whole) } else { whole } }
  context if measure(whole).width > width {
    word.map(set-run.with(cut: true)).join()
  } else if is-kept { box(whole) } else { whole }
}

// A number stays with the icon that follows it.
#let set-line(line, width) = {
  let parts = ()
  for (n, word) in line.enumerate() {
    let is-amount = n > 0 and word.first().icon != none and line.at(n - 1).last().text.ends-with(regex("[0-9]"))
    let amount = if is-amount { parts.pop() }
    parts.push(if is-amount { box(amount + " " + set-word(word, width)) } else { set-word(word, width) })
  }
  parts.join(" ")
}

#let set-lines(lines, width, between: linebreak()) = lines.map(line => set-line(line, width)).join(between)

// Shrinks to `least` of its size to keep each word whole, or with `unbroken` each line. Needs a context.
#let headline(lines, width, size, least: 0.6, unbroken: false) = {
  let parts = if unbroken { lines } else { lines.sum(default: ()).map(word => (word,)) }
  let widths = parts.map(part => measure(text(size, heavy(set-lines((part,), 1000cm)))).width)
  let share = (width - 0.1pt) / calc.max(0.1pt, ..widths)
  if unbroken and share < least { return headline(lines, width, size * least) }
  set par(leading: 0.38em)
  text(size * calc.clamp(share, least, 1), heavy(set-lines(lines, width)))
}

#let height-of(body, width) = measure(block(width: width, body)).height

// As narrow as it can be without taking another line, so that no word is left alone on the last.
#let balanced(body, width) = context {
  let height = height-of(body, width)
  let (low, high) = (0.55, 1)
  for _ in range(3) {
    let middle = (low + high) / 2
    if height-of(body, width * middle) <= height { high = middle } else { low = middle }
  }
  align(center, block(width: width * high, body))
}

// The largest scale, from 1 down to `least`, at which `height(scale)` is within `room`, and whether it is.
#let fitted(height, room, least) = {
  if height(1) <= room { return (1, true) }
  if height(least) > room { return (least, false) }
  let (low, high) = (least, 1)
  for _ in range(5) {
    let middle = (low + high) / 2
    if height(middle) <= room { low = middle } else { high = middle }
  }
  (low, true)
}
