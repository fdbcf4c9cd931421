# The outsides of envelopes, and the few lines that are the same in every case.

masthead: LA Dick
target: Open when it is revealed
exhibit: Open at Hard Fact {number}
stage: Open at Stage {number}
solution: Open after your accusation, when you are told to
epilogue: Open when the solution tells you to

not_a_suspect: A witness, and not a suspect.
unchanged: You spend the evening checking, and it makes no difference. The case stands as it did.
unexplained: You cannot yet see where that will hurt you. You make a note of it.
