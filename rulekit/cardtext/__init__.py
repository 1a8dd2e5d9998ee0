"""Card text that runs: sentences become the same syntax tree as the rule language.

`phrasebook` gathers a game's wordings. `grammar` and `parsing` find a sentence's phrases.
`shorthand`, `reach`, `planning`, `references` and `choices` settle what it means, or refuse it.
`values`, `steps` and `lasting` write its code.
"""
