# Words that usually say what happens anyway. A card is read without them, and gets a notice.
phrases:
  reminders:
    - (,) no matter where your (own) agent {x}
    - "the following eras :"
    - "these eras :"
    - (,) whether it is ready or exhausted
    - (,) which arrive(s) ready (to) (use)
    - (,) without moving
    - (,) ready for use
    - (,) not including/counting this (1/card)
    - (,) whether they is ready or exhausted
    - (,) ready to be used
    - "; it is exhausted"
    - (,) ready (to) (go/use) {end}
    - "{start} the team must"
    - ", in any order {end}"
    - than you normally would
    - into his/their machine
    - than they/Foo (normally) would
    - than (Foo) (normally) would/normal/usual
    - into the machine
