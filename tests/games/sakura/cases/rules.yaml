# The rules, apart from any one card. A subject names its edition first. tests/games/cases.py explains the form.
classic basic actions:
  advance: [{distance: 1, A: {vigor: 1}}, advance, {distance: 0, A: {aura: 4, vigor: 0}}]
  retreat: [{distance: 9, A: {vigor: 1}}, retreat, {distance: 10, A: {aura: 2}}]
  recover: [{distance: 9, A: {vigor: 1}}, recover, {dust: 0, A: {aura: 4}}]
  focus, paid with a card: [{A: {hand: [slash], vigor: 1}}, focus slash, {A: {aura: 2, flare: 1, vigor: 1, covered: [slash]}}]
  must be paid for: [{distance: 5}, no advance, {legal: [end]}]
  cannot be paid with a special: [{A: {specials: [eternal-moon]}}, no focus eternal-moon, {legal: [end]}]
  must move a crystal: [{distance: 0, A: {vigor: 1, aura: 0}}, no advance; no retreat; no focus; no breakaway, {legal: [recover, end]}]
shinmaku basic actions:
  advance stops at 2: [{distance: 3, A: {vigor: 2}}, no breakaway; advance; no advance, {distance: 2}]
  breakaway takes from dust: [{distance: 2, A: {vigor: 2}}, breakaway; no breakaway, {distance: 3, dust: 7, A: {aura: 3}}]
  breakaway needs dust: [{distance: 2, A: {vigor: 1, flare: 8}}, no breakaway, {dust: 0}]
classic start phase:
  gains a vigor and draws two: [{B: {deck: [slash, brandish, footwork]}}, end; pass, {B: {vigor: 1, hand: [slash, brandish]}}]
  vigor stops at 2: [{B: {vigor: 2}}, end, {B: {vigor: 2}}]
  fades both sides' enhancements: [{distance: 4, A: {enhancements: {rebuttal: 3}}, B: {enhancements: {smoke: 2}}}, end, {A: {enhancements: {rebuttal: 2}}, B: {enhancements: {smoke: 1}}}]
  a reshuffle costs a life, to flare: [{B: {discard: [slash], covered: [brandish], deck: [footwork], used: [tsukikage-crush]}}, end; reshuffle, {B: {life: 7, flare: 1, hand: 2, deck: 1, used: 1}}]
  a reshuffle can lose the game: [{B: {life: 1}}, end; reshuffle, {result: A}]
  each missing card is 1/1: [{}, end; pass; aura; life, {B: {aura: 2, life: 7}}]
  impatience is forced onto life with no aura: [{B: {aura: 0, deck: [slash]}}, end; pass, {B: {life: 7}}]
  impatience breaks no gap: [{distance: 8, B: {enhancements: {overawe: 2}}}, end; pass; life; life, {B: {enhancements: {overawe: 1}}}]
shinmaku gap:
  breaks on impatience: [{distance: 8, B: {enhancements: {overawe: 2}, deck: [slash]}}, end; pass; life, {B: {covered: [overawe]}}]
  survives a reshuffle: [{distance: 8, B: {enhancements: {overawe: 2}, deck: [slash, brandish]}}, end; reshuffle, {B: {life: 9, enhancements: {overawe: 1}}}]
classic gap:
  survives 0 damage: [{distance: 1, A: {umbrella: open, specials: [gentle-snow], flare: 2}, B: {enhancements: {overawe: 2}}}, play gentle-snow; life, {B: {enhancements: {overawe: 2}}}]
  breaks though no crystal moved: [{distance: 4, A: {hand: [argue]}, B: {aura: 0, enhancements: {overawe: 2}}}, play argue, {B: {covered: [overawe]}}]
  survives replaced damage: [{distance: 4, A: {hand: [argue]}, B: {deck: [slash, brandish], enhancements: {overawe: 2}}}, play argue, {B: {enhancements: {overawe: 2}}}]
classic main phase:
  a full-power card ends it: [{distance: 2, A: {hand: [art-of-drawing, slash], vigor: 2}}, play art-of-drawing, {turn: B}]
  and cannot follow a card: [{distance: 2, A: {hand: [art-of-drawing, slash]}}, play slash; aura; no play art-of-drawing, {turn: A}]
  a used special cannot be played: [{distance: 6, A: {used: [red-bullet], flare: 2}}, no play red-bullet, {legal: [end]}]
classic end phase:
  the hand is covered down to two: [{A: {hand: [slash, brandish, footwork, overawe]}}, end; choose slash; choose overawe, {A: {hand: [brandish, footwork], covered: 2}, turn: B}]
  only the turn player's specials resurge: [{B: {used: [mi-kazura]}}, end, {B: {used: [mi-kazura]}}]
  only Yukihi's player may flip: [{B: {hand: [swing]}}, end, {legal: [reshuffle, pass]}]
classic attacks:
  aura damage goes to dust: [{distance: 2, A: {hand: [slash]}}, play slash; aura, {dust: 11, B: {aura: 0, life: 8}}]
  life damage goes to flare: [{distance: 2, A: {hand: [slash]}}, play slash; life, {B: {aura: 3, life: 7, flare: 1}}]
  too little aura forces life: [{distance: 2, A: {hand: [slash]}, B: {aura: 2}}, play slash, {B: {aura: 2, life: 7}}]
  a dash for life forces aura, however little: [{distance: 4, A: {hand: [argue]}, B: {aura: 1}}, play argue, {B: {aura: 0, life: 8}}]
  the last life ends the game: [{distance: 2, A: {hand: [brandish]}, B: {life: 2}}, play brandish; life, {result: A, to_act: null, legal: []}]
  a reaction cannot be answered: [{distance: 3, A: {hand: [steel-strings, polite-return]}, B: {hand: [polite-return]}}, play steel-strings; play polite-return, {to_act: A, legal: [aura, life]}]
  there is one reaction to an attack: [{distance: 3, A: {hand: [steel-strings]}, B: {hand: [song-and-dance, pull-back], flare: 1}}, play steel-strings; play song-and-dance; option 1, {legal: [aura, life]}]
  a reaction needs its range: [{distance: 4, A: {hand: [shoot]}, B: {hand: [polite-return, song-and-dance]}}, play shoot; no play polite-return, {to_act: B}]
  a reaction needs its cost: [{distance: 4, A: {hand: [shoot]}, B: {specials: [uranami-storm], flare: 2}}, play shoot, {legal: [aura, life]}]
  a miss has no after-attack effect: [{distance: 7, A: {hand: [magnum]}, B: {hand: [pull-back]}}, play magnum; play pull-back, {A: {life: 8}, B: {aura: 3}}]
  an effect's attack can be answered: [{distance: 4, A: {enhancements: {overawe: 1}}, B: {hand: [song-and-dance]}}, end, {legal: [play song-and-dance, pass]}]
  damage is never below 0: [{distance: 4, A: {hand: [hidden-power]}, B: {specials: [uranami-storm], flare: 3}}, play hidden-power; play uranami-storm; aura, {B: {aura: 3}}]
classic enhancements:
  the charge is what dust there is: [{distance: 9, A: {hand: [rebuttal]}}, play rebuttal, {A: {enhancements: {rebuttal: 1}, aura: 3}}]
  with no dust it runs out at once: [{distance: 5, A: {hand: [overawe], flare: 5}}, play overawe, {A: {discard: [overawe]}, B: {aura: 0}}]
  the turn player orders the empty ones: [{distance: 4, A: {enhancements: {overawe: 1, windy-stage: 1}}}, end; choose their windy-stage, {distance: 6, B: {aura: 3}}]
  a special becomes used: [{distance: 4, A: {enhancements: {uro-uo: 1}}}, end, {A: {used: [uro-uo]}}]
  one that waits has no ongoing effect: [{distance: 4, A: {enhancements: {overawe: 1, refute-the-world: 1}}}, end; choose their overawe, {B: {aura: 0, life: 8}}]
shinmaku enhancements:
  one that waits keeps its ongoing effect: [{distance: 4, A: {enhancements: {overawe: 1, refute-the-world: 1}}}, end; choose their overawe, {B: {aura: 3, life: 7}}]
  the charge may come from aura: [{distance: 9, A: {hand: [smoke]}}, play smoke; no charge 1; charge 3, {dust: 1, A: {aura: 0, enhancements: {smoke: 3}}}]
  and must be as full as it can: [{A: {hand: [confuse]}}, play confuse, {A: {aura: 0, enhancements: {confuse: 3}}}]
shinmaku terminal:
  bars reactions for the rest of the turn: [{distance: 4, A: {hand: [shoot, slash]}, B: {specials: [uranami-storm], flare: 3, hand: [song-and-dance]}}, play shoot; play uranami-storm; aura; play slash, {legal: [aura, life]}]
  but not in the next: [{distance: 4, A: {hand: [shoot]}, B: {specials: [uranami-storm], flare: 3, deck: [slash, brandish]}}, play shoot; play uranami-storm; aura; end; pass; play slash, {A: {life: 9}, B: {discard: [slash]}}]
shinmaku mechanics:
  a borrowed card shows its owner's umbrella: [{distance: 1, A: {hand: [replicate]}, B: {umbrella: open, hand: [hidden-needles]}}, play replicate; play their hidden-needles; life, {B: {life: 8}}]
  a trap does not stop full power: [{distance: 4, turn: B, A: {covered: [induce], deck: [caltrops], hand: [rush-of-blades]}}, end; reshuffle; play induce; option 2; play rush-of-blades, {B: {life: 8}}]
  only trap cards are sprung: [{distance: 4, turn: B, A: {covered: [induce, slash]}}, end; reshuffle, {legal: [play induce, pass]}]
  a flinch is spent even at full vigor: [{B: {vigor: 2, flinched: true}}, end, {B: {flinched: false}}]
