# tests/games/cases.py explains the form.
brandish:
  has +1/+0 at life 3: [{distance: 3, A: {life: 3}}, play IT; aura, {B: {aura: 0}}]
  has not at life 4: [{distance: 3, A: {life: 4}}, play IT; aura, {B: {aura: 1}}]
hilt-strike:
  strengthens one more attack with resolve: [{distance: 2, A: {life: 3, hand: [caltrops, polite-return]}, B: {aura: 5}}, play IT; life; play caltrops; aura; play polite-return; aura, {B: {aura: 0}}]
  does not at life 4: [{distance: 2, A: {life: 4, hand: [caltrops]}}, play IT; life; play caltrops; aura, {B: {aura: 1}}]
art-of-drawing:
  is 3/2 at distance 2: [{distance: 2}, play IT; life, {B: {life: 8}}]
  is 4/3 at distance 3: [{distance: 3}, play IT, {B: {life: 7}}]
body-shift:
  lends the next attack one more step: [{distance: 5, A: {hand: [slash, steel-strings]}}, no play slash; play IT; play slash; aura; no play steel-strings, {B: {aura: 0}}]
  gives two free actions when behind: [{A: {life: 9}}, play IT; advance; focus, {distance: 3, A: {flare: 1}, legal: [end]}]
  gives none when level: [{}, play IT, {legal: [end]}]
overawe:
  survives aura damage: [{turn: B, A: {enhancements: {overawe: 2}}, B: {hand: [shoot]}}, play shoot; aura, {A: {enhancements: {overawe: 2}}}]
  does not reach distance 0: [{distance: 0, A: {enhancements: {overawe: 1}}}, end, {B: {aura: 3}}]
spirit-of-fire:
  adds +1/+1 to another goddess's attack: [{A: {life: 3, enhancements: {spirit-of-fire: 2}, hand: [shoot]}}, play shoot; life, {B: {life: 8}}]
  adds nothing to Yurina's: [{A: {life: 3, enhancements: {spirit-of-fire: 2}, hand: [slash]}}, play slash; life, {B: {life: 9}}]
  adds nothing at life 4: [{A: {life: 4, enhancements: {spirit-of-fire: 2}, hand: [shoot]}}, play shoot; life, {B: {life: 9}}]
uranami-storm:
  is terminal: [{A: {hand: [slash], vigor: 2}}, play IT, {B: {aura: 1}, legal: [end]}]
ukifune-serene:
  fills only its player's aura: [{A: {aura: 0}}, play IT, {A: {aura: 5}, B: {aura: 3}}]
  resurges as life falls to 3: [{turn: B, A: {life: 4, used: [ukifune-serene]}, B: {hand: [shoot]}}, play shoot; life, {A: {specials: [ukifune-serene]}}]
  not if it was already there: [{turn: B, A: {life: 3, used: [ukifune-serene]}, B: {hand: [shoot]}}, play shoot; life, {A: {specials: []}}]
  nor as it falls to 4: [{turn: B, A: {life: 5, used: [ukifune-serene]}, B: {hand: [shoot]}}, play shoot; life, {A: {specials: []}}]
quick-shot:
  has +1/+1 as the third card: [{distance: 6, A: {hand: [shoot, magnum]}}, play shoot; life; play magnum; life; play IT; life, {B: {life: 5}}]
  has not as the second: [{distance: 6, A: {hand: [shoot]}}, play shoot; life; play IT; life, {B: {life: 8}}]
backdraft:
  flinches them: [{B: {deck: [slash, brandish]}}, play IT; end; pass, {B: {vigor: 0, flinched: false}}]
  as the third card does not strengthen Himika's attack: [{A: {hand: [shoot, slash, steel-strings]}}, play slash; life; play steel-strings; life; play IT; play shoot; life, {B: {life: 6}}]
  but waits for another goddess's: [{A: {hand: [shoot, slash, steel-strings, argue]}}, play argue; play steel-strings; play IT; play shoot; play slash, {B: {life: 5}}]
smoke:
  holds the distance against either player's arrows: [{turn: B, A: {enhancements: {smoke: 2}}, B: {hand: [induce]}}, play induce; option 1, {distance: 4}]
  lets crystals in: [{A: {enhancements: {smoke: 2}, hand: [pull-back]}}, play pull-back, {distance: 5}]
  does not stop an advance: [{A: {enhancements: {smoke: 2}, vigor: 1}}, advance, {distance: 3}]
crimson-zero:
  deals both damages, unanswered at 0: [{distance: 0, B: {hand: [song-and-dance]}}, play IT, {B: {aura: 1, life: 8}}]
  can be answered at 1: [{distance: 1, B: {hand: [song-and-dance]}}, play IT, {legal: [play song-and-dance, pass]}]
scarlet-visions:
  draws 2 and covers 1: [{A: {deck: [shoot, magnum], hand: [barrage]}}, play IT; choose barrage, {A: {hand: [shoot, magnum], covered: [barrage]}}]
  covers nothing from an empty hand: [{}, play IT; aura; aura, {A: {aura: 1, covered: []}}]
glancing-strike:
  goes on top of the deck while artistic: [{A: {vigor: 2, deck: [rabbit-step]}}, play IT, {A: {deck: [glancing-strike, rabbit-step]}, B: {life: 9}}]
  is discarded at vigor 1: [{A: {vigor: 1}}, play IT, {A: {discard: [glancing-strike]}}]
rabbit-step:
  leaps from distance 3: [{distance: 3}, play IT, {distance: 5}]
  does nothing at 4: [{}, play IT, {distance: 4}]
song-and-dance:
  gains a vigor and an aura: [{A: {flare: 1}}, play IT; option 1, {A: {flare: 0, aura: 4, vigor: 1}}]
  only stops a flinch: [{A: {flinched: true}}, play IT; option 2, {distance: 5, A: {vigor: 0, flinched: false}}]
sunny-stage:
  fills vigor, and is terminal: [{A: {aura: 0}}, play IT, {A: {vigor: 2}, legal: [end]}]
  takes a life at 3 to 6: [{distance: 6, A: {enhancements: {sunny-stage: 1}}}, end, {B: {life: 9}}]
  misses at 2: [{distance: 2, A: {enhancements: {sunny-stage: 1}}}, end, {B: {life: 10}}]
perpetual-wind:
  makes them discard a card that is no attack: [{B: {hand: [slash, song-and-dance, rabbit-step]}}, play IT; aura; no choose slash; choose rabbit-step, {B: {discard: [rabbit-step]}}]
  takes nothing from a hand of attacks: [{B: {hand: [slash]}}, play IT; aura, {B: {hand: [slash]}, to_act: A}]
  resurges while artistic: [{A: {used: [perpetual-wind], vigor: 2}}, end, {A: {specials: [perpetual-wind]}}]
  stays used at vigor 1: [{A: {used: [perpetual-wind], vigor: 1}}, end, {A: {specials: []}}]
eternal-moon:
  takes their vigor and flinches them: [{B: {vigor: 2}}, play IT, {A: {vigor: 2}, B: {vigor: 0, flinched: true}}]
  sets vigor through a flinch: [{A: {flinched: true}}, play IT, {A: {vigor: 2, flinched: true}}]
caltrops:
  covers a card of theirs from covered: [{distance: 2, turn: B, A: {covered: [caltrops]}, B: {hand: [song-and-dance, slash]}}, end; reshuffle; play IT; aura; choose their slash, {B: {covered: [slash]}}]
  does not from the hand: [{distance: 2, B: {hand: [song-and-dance]}}, play IT; aura, {B: {hand: [song-and-dance]}}]
rush-of-blades:
  has +1/+1 after their aura was hit: [{turn: B, A: {hand: [rush-of-blades], covered: [steel-strings], deck: [induce]}}, end; reshuffle; play steel-strings; aura; play IT, {B: {life: 7}}]
  has not after life damage: [{turn: B, A: {hand: [rush-of-blades], covered: [steel-strings], deck: [induce]}}, end; reshuffle; play steel-strings; life; play IT; life, {B: {life: 6}}]
ninpo-walk:
  steps back: [{A: {covered: [steel-strings]}}, play IT, {distance: 5, A: {discard: [ninpo-walk]}, legal: [end]}]
  springs another trap from covered: [{distance: 2, turn: B, A: {covered: [ninpo-walk, steel-strings]}}, end; reshuffle; play IT; play steel-strings; aura, {distance: 3, B: {aura: 1}}]
shadow-cloning:
  attacks twice, unanswered: [{A: {covered: [steel-strings]}, B: {hand: [song-and-dance]}}, play IT; life; life, {B: {life: 6}}]
  plays an enhancement once: [{A: {covered: [revitalize], aura: 0}}, play IT, {A: {enhancements: {revitalize: 3}}, turn: B}]
  cannot play a full-power card: [{A: {covered: [rush-of-blades]}}, play IT, {A: {covered: [rush-of-blades]}, turn: B}]
kuma-suke:
  follows with 2/2: [{A: {covered: [induce]}}, play IT; life; life, {B: {life: 6}}]
tobi-kage:
  may play nothing: [{A: {covered: [steel-strings]}}, play IT; pass, {A: {covered: 1}, B: {aura: 3}}]
uro-uo:
  covers cards from the discard: [{A: {aura: 0, discard: [induce, caltrops]}}, play IT; choose induce; pass, {A: {covered: [induce], discard: [caltrops]}}]
  makes a covered card's arrows two-way: [{turn: B, A: {enhancements: {uro-uo: 3}, covered: [ninpo-walk]}}, end; reshuffle; play ninpo-walk; option 2, {distance: 3}]
  but not a held card's: [{A: {enhancements: {uro-uo: 3}, hand: [ninpo-walk]}}, play ninpo-walk, {distance: 5}]
  allows a second trap even when used: [{turn: B, A: {used: [uro-uo], covered: [steel-strings, induce]}}, end; reshuffle; play steel-strings; aura; play induce; option 2, {B: {aura: 0}}]
  but not a second attack: [{distance: 3, turn: B, A: {used: [uro-uo], covered: [caltrops, steel-strings, induce]}, B: {hand: [induce]}}, end; reshuffle; play steel-strings; play induce; option 1, {distance: 2, legal: [play induce, pass]}]
mi-kazura:
  makes a flare: [{}, play IT; aura; end, {A: {flare: 1, used: [mi-kazura]}}]
  resurges at flare 0: [{A: {used: [mi-kazura]}}, end, {A: {specials: [mi-kazura]}}]
preparation:
  returns and flips when closed: [{distance: 5}, play IT; aura, {A: {hand: [preparation], umbrella: open}}]
  is discarded when open: [{distance: 2, A: {umbrella: open}}, play IT; aura, {A: {discard: [preparation], umbrella: open}}]
hidden-power:
  goes either way when closed: [{}, play IT; aura; option 2, {distance: 3}]
  pulls in by 2 when open: [{distance: 2, A: {umbrella: open}}, play IT; aura, {distance: 0}]
wield:
  flips and recovers, and cannot reveal itself: [{}, play IT, {A: {aura: 4, umbrella: open}, legal: [end]}]
  gives an aura when revealed on a flip: [{}, end; flip; reveal IT, {A: {aura: 4, hand: [wield]}}]
bind:
  closes in when closed: [{A: {aura: 0}}, play IT, {distance: 3}]
  backs off when open: [{A: {aura: 0, umbrella: open}}, play IT, {distance: 5}]
  backs off as it runs out closed: [{A: {enhancements: {bind: 1}}}, end; pass, {distance: 5}]
  closes in as it runs out open: [{A: {enhancements: {bind: 1}}}, end; flip, {distance: 3}]
gentle-snow:
  gains a vigor when closed: [{}, play IT; aura, {A: {vigor: 1}}]
  gains none when open: [{distance: 1, A: {umbrella: open}}, play IT; aura, {A: {vigor: 0}, B: {aura: 3}}]
  resurges on a flip: [{A: {used: [gentle-snow]}}, end; flip, {A: {specials: [gentle-snow]}}]
soft-heart:
  gives both ranges, with the damage of the face that shows: [{distance: 1, A: {enhancements: {soft-heart: 3}, hand: [hidden-needles]}}, play hidden-needles; aura, {B: {aura: 0}}]
  but nothing between them: [{distance: 3, A: {enhancements: {soft-heart: 3}, hand: [hidden-needles]}}, no play hidden-needles, {B: {aura: 3}}]
abrupt-transformation:
  flips and recovers: [{}, play IT, {A: {umbrella: open, aura: 4}}]
  as a reaction gives the aura in time: [{turn: B, A: {aura: 2}, B: {hand: [slash]}}, play slash; play IT; aura, {A: {aura: 0, life: 10}}]
protest:
  cancels the damage but not what follows: [{distance: 5, turn: B, B: {hand: [magnum], deck: [shoot]}}, play magnum; play IT, {A: {aura: 3, life: 10}, B: {life: 9, hand: [shoot]}}]
  cannot stop a dash: [{turn: B, B: {hand: [glancing-strike], deck: [rabbit-step]}}, play glancing-strike; play IT, {A: {life: 9}}]
  nor a special: [{distance: 5, turn: B, B: {specials: [red-bullet], deck: [shoot]}}, play red-bullet; play IT; aura, {A: {aura: 0}}]
sophism:
  covers three cards when divine: [{B: {deck: [slash, brandish, overawe, hilt-strike]}}, play IT; plan devious, {B: {deck: [hilt-strike], life: 9}, A: {plan: devious}}]
  plays their discard when devious: [{A: {plan: devious}, B: {discard: [slash]}}, play IT; play their slash; aura; plan divine, {B: {aura: 0, discard: [slash]}}]
replicate:
  plays an attack of theirs: [{A: {vigor: 1}, B: {hand: [shoot, backstep]}}, play IT; no choose their backstep; play their shoot; aura, {B: {aura: 1}, turn: A}]
  ends the phase after a full-power card: [{A: {vigor: 1}, B: {hand: [barrage]}}, play IT; choose their barrage, {B: {covered: [barrage]}, turn: B}]
agitate:
  backs off when divine: [{}, play IT; plan divine, {distance: 5}]
  draws them in when devious: [{A: {plan: devious}}, play IT; plan divine, {distance: 3, B: {aura: 4}}]
eloquence:
  returns to the deck when divine: [{A: {enhancements: {eloquence: 1}}}, end; plan divine, {A: {vigor: 1, deck: [eloquence]}}]
  churns a small hand when devious: [{A: {plan: devious, enhancements: {eloquence: 1}}, B: {hand: [slash], deck: [brandish, overawe, hilt-strike]}}, end; choose slash; choose overawe; plan divine, {B: {hand: [brandish, hilt-strike], flinched: true}}]
  spares a hand of two: [{A: {plan: devious, enhancements: {eloquence: 1}}, B: {hand: [slash, brandish]}}, end; plan divine, {B: {hand: 2, flinched: false}}]
infer-the-totality:
  plays a discarded enhancement when divine: [{A: {aura: 0, discard: [eloquence], vigor: 1}}, play IT; plan divine, {A: {enhancements: {eloquence: 2}}, turn: A}]
  or a used one for free, ending the phase if it is full power: [{A: {aura: 0, used: [refute-the-world]}}, play IT; plan divine, {A: {enhancements: {refute-the-world: 4}}, turn: B}]
  empties one of theirs when devious: [{A: {plan: devious}, B: {enhancements: {smoke: 3}}}, play IT; plan divine, {B: {discard: [smoke]}}]
  but no special: [{A: {plan: devious}, B: {enhancements: {uro-uo: 3}}}, play IT; plan divine, {B: {enhancements: {uro-uo: 3}}}]
