# What people write, and what they most likely mean. A rephrasing that is always right is read at once, and stands in
# standard/words/rephrasings.yaml. These are only offered, and only if the card then loads. A slot holds any words.

# Verbs
snatch: [gain, take]
take: gain
get: [draw, take]
earn/win/collect/harvest/produce/generate: [gain, add]
rob/filch/pilfer: steal
dump/toss/drop/shed: discard
throw/toss away/out: discard
drop/deposit/stick/pop/plant/lay/leave/dump/insert/slip/slide: [put, add]
crush/obliterate/annihilate/slay/squash: [destroy, remove]
wipe (out): [destroy, remove]
delete/eliminate/destroy/close/seal/repair/fix/mend/patch/discard: remove
take away/out/off: remove
burn/sacrifice/junk/remove: [trash, destroy]
hop/jump/leap/head/run/dash/rush/fly/walk/step/zip/warp/teleport/proceed/advance/relocate/float/return (over) (back): move
carry/throw/toss: move
consume/use: spend
give up: [pay, discard]
forfeit/surrender: [lose, discard]
donate/lend/offer: give
check/study/scan/scout/spy/glance/peek/peep (at/on): look at
take/have/get/sneak a (quick/sneaky/secret/little) look/peek/glance at: look at
expose/uncover/display/unveil/show: reveal
turn over: reveal
decide on: choose
call out: name
mix: shuffle
cast/trigger/perform/resolve: [play, use]
reset/reactivate/unexhaust/restore/reready: ready
tap: exhaust
replenish/charge/reload/restore: recharge
throw/toss: roll
"keep flipping/revealing/turning {things} off/from {rest}": "reveal {things} from {rest}"
"keep drawing {rest}": "draw {rest}"
"{things} is/get discarded": "discard {things}"
"{things} is/get trashed": "trash {things}"
"{things} is/get destroyed": "destroy {things}"

# Who must, and who may
is allowed/permitted/able/free to: may
feel free to: you may
you (may) have the option to: you may
you could: you may
will/shall: ""

# People
somebody/someone/anyone/anybody else: another player
somebody/someone/anyone/anybody: a player
foe/enemy/adversary: opponent
friend/buddy/partner/colleague/companion: teammate
person/participant: player
everyone/everybody else with: each other player with
everyone/everybody (else) who: each other player who
the rest of the table: each other player

# Things and places
token/cube/marker/counter/chip/piece: ""
gold/money/cash/buck/dollar: coin
point: VP
library/stack: deck
graveyard: discard pile
topmost/uppermost: top
a couple/pair of: "2"
nearby/neighbouring/neighboring/adjoining/bordering: adjacent
next door: adjacent
lying/sitting/located/standing/present/found/situated: ""
within: in
upon: "on"
you want/like/wish/choose/please/prefer: ""
all of the: all
all (of) the others: the rest
that one: it
the last one: the other
whichever/whatever: the
where they land/arrive: there
where it lands/arrives: there
whose cost is: costing
worth: costing
"whose cost does not exceed {amount}": "costing up to {amount}"
that/which cost: costing

# Words that only colour a sentence
quickly/swiftly/quietly/carefully/boldly/sneakily/gently/promptly/freely/safely/really/actually: ""
right/straight away: immediately
additionally/furthermore/moreover/besides (,): ""
as a bonus/reward (,): ""
in total: ""
extra/additional/bonus/new/fresh: ""

# Joining
and from/to/in/into: and
or from/to/in/into: or
should there be: if there is
if it is not (,): otherwise,
if that fails (,): if you can't,
failing that (,): if you can't,
in exchange/return for: for
subsequently: then
for every single: for each
"{step} as many times as there is {things}": "{step} for each {things}"
one time during/in/per the/a game: once per game
one time during/in/per the/a/your turn: once per turn
when your turn starts/begins: at the start of your turn
on/at the start/beginning of your following turn: at the start of your next turn
til: until
for the remainder of: for the rest of
"draw as many {things} as you {did}": "draw {things} equal to the number of {things} you {did}"
play (this) (card) now: play immediately
