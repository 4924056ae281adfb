# tests/games/cases.py explains the form.
far-strike:
  has +1/+0 at life 3: [{A: {life: 3}}, play IT; aura, {B: {aura: 0}}]
  has not at life 4: [{A: {life: 4}}, play IT; aura, {B: {aura: 1}}]
footwork:
  closes in by 2 from distance 3: [{distance: 3}, play IT, {distance: 1, dust: 9}]
  does nothing at 2: [{distance: 2}, play IT, {distance: 2}]
overawe:
  is broken by aura damage too: [{turn: B, A: {enhancements: {overawe: 2}}, B: {hand: [shoot]}}, play shoot; aura, {A: {covered: [overawe]}}]
  still reaches distance 5: [{distance: 5, A: {enhancements: {overawe: 1}}}, end, {B: {aura: 0}}]
spirit-of-fire:
  adds +1/+0 with resolve: [{A: {life: 3, enhancements: {spirit-of-fire: 2}, hand: [shoot]}}, play shoot; aura, {B: {aura: 0}}]
  adds nothing at life 4: [{A: {life: 4, enhancements: {spirit-of-fire: 2}, hand: [shoot]}}, play shoot; aura, {B: {aura: 1}}]
  does not help the opponent: [{turn: B, A: {life: 3, enhancements: {spirit-of-fire: 2}}, B: {life: 3, hand: [shoot]}}, play shoot; aura, {A: {aura: 1}}]
ukifune-serene:
  fills both auras: [{A: {aura: 1}}, play IT, {A: {aura: 5}, B: {aura: 5}}]
  fills its player's first: [{distance: 10, A: {aura: 0, life: 8}}, play IT, {A: {aura: 3}, B: {aura: 3}, dust: 0}]
quick-shot:
  has +1/+0 as the third card: [{distance: 6, A: {hand: [shoot, magnum]}, B: {aura: 3}}, play shoot; life; play magnum; life; play IT; aura, {B: {aura: 0}}]
  has not as the second: [{distance: 6, A: {hand: [shoot]}}, play shoot; life; play IT; aura, {B: {aura: 1}}]
backdraft:
  turns their flare to aura: [{A: {deck: [magnum]}, B: {flare: 2}}, play IT, {A: {hand: []}, B: {flare: 1, aura: 4}}]
  draws as the third card: [{A: {hand: [shoot, steel-strings], deck: [magnum]}}, play shoot; life; play steel-strings; life; play IT, {A: {hand: [magnum]}}]
smoke:
  counts as distance for its player: [{distance: 2, A: {enhancements: {smoke: 2}, hand: [shoot]}}, play shoot; aura, {distance: 2, B: {aura: 1}}]
  and for the opponent: [{distance: 2, turn: B, A: {enhancements: {smoke: 1}}, B: {hand: [slash]}}, no play slash, {A: {aura: 3}}]
  and for conditions: [{distance: 2, A: {enhancements: {smoke: 1}, hand: [rabbit-step]}}, play rabbit-step, {distance: 2}]
  may pass 10: [{distance: 10, A: {life: 5, enhancements: {smoke: 1}, hand: [shoot]}}, no play shoot, {distance: 10}]
crimson-zero:
  allows no reaction: [{distance: 0, B: {hand: [song-and-dance]}}, play IT, {legal: [aura, life]}]
scarlet-visions:
  draws 2: [{A: {deck: [shoot, magnum, barrage]}}, play IT, {A: {hand: [shoot, magnum]}}]
  meets impatience for a missing card: [{A: {deck: [shoot]}}, play IT; aura, {A: {hand: [shoot], aura: 2}}]
glancing-strike:
  takes a life at vigor 2: [{A: {vigor: 2}}, play IT, {B: {life: 7}}]
  cannot be played at vigor 1: [{A: {vigor: 1}}, no play IT, {B: {life: 8}}]
rabbit-step:
  leaps from distance 2: [{distance: 2}, play IT, {distance: 4}]
  does nothing at 3: [{distance: 3}, play IT, {distance: 3}]
song-and-dance:
  turns flare to aura: [{A: {flare: 1}}, play IT; option 1, {A: {flare: 0, aura: 4, vigor: 0}}]
  steps back: [{}, play IT; option 2, {distance: 5, A: {aura: 2}}]
  is asked even if nothing would move: [{A: {aura: 0}}, play IT, {legal: [option 1, option 2]}]
finishing-touch:
  takes a life with no reaction: [{distance: 3, A: {enhancements: {finishing-touch: 1}}, B: {hand: [song-and-dance]}}, end, {B: {life: 7}, legal: [reshuffle, pass]}]
  misses at 4: [{A: {enhancements: {finishing-touch: 1}}}, end, {B: {life: 8}}]
  has a gap: [{turn: B, A: {enhancements: {finishing-touch: 3}}, B: {hand: [shoot]}}, play shoot; aura, {A: {covered: [finishing-touch]}}]
perpetual-wind:
  discards a card of theirs: [{B: {hand: [slash, brandish]}}, play IT, {B: {hand: 1, discard: 1}}]
  does nothing to an empty hand: [{}, play IT, {B: {discard: 0}}]
  resurges while artistic: [{A: {used: [perpetual-wind], vigor: 2}}, end, {A: {specials: [perpetual-wind]}}]
  stays used at vigor 1: [{A: {used: [perpetual-wind], vigor: 1}}, end, {A: {specials: []}}]
eternal-moon:
  fills its player's vigor alone: [{B: {vigor: 1}}, play IT, {A: {vigor: 2}, B: {vigor: 1, flinched: false}}]
caltrops:
  has +1/+1 from covered: [{distance: 2, turn: B, A: {covered: [caltrops]}}, end; reshuffle; play IT; life, {B: {life: 6}}]
  has not from the hand: [{distance: 2}, play IT; life, {B: {life: 7}}]
rush-of-blades:
  is 4-7 and 3/1 from covered: [{distance: 7, A: {covered: [rush-of-blades]}}, play IT; life, {B: {life: 7}, turn: B}]
  loses its own range there: [{distance: 3, A: {covered: [rush-of-blades]}}, no play IT, {A: {covered: 1}}]
  is still full power there: [{distance: 6, A: {covered: [rush-of-blades], vigor: 1}}, focus; no play IT, {A: {covered: 1}}]
ninpo-walk:
  steps back and is covered: [{A: {flare: 1, covered: [steel-strings]}}, play IT, {distance: 5, A: {covered: [steel-strings, ninpo-walk]}}]
  can step first and then spring a trap: [{distance: 2, turn: B, A: {flare: 1, covered: [ninpo-walk, steel-strings]}, B: {hand: [song-and-dance]}}, end; reshuffle; play IT; option 1; play steel-strings, {distance: 3, legal: [aura, life]}]
  can spring it first: [{turn: B, A: {flare: 1, covered: [ninpo-walk, steel-strings]}}, end; reshuffle; play IT; option 2; play steel-strings; aura, {distance: 5, B: {aura: 1}}]
  asks no order with nothing else covered: [{turn: B, A: {flare: 1, covered: [ninpo-walk], deck: [induce]}}, end; reshuffle; play IT, {distance: 5, A: {hand: 2}}]
shadow-cloning:
  plays a covered card twice: [{A: {covered: [steel-strings]}}, play IT; life; life, {B: {life: 4}}]
  plays it once if it leaves its range: [{distance: 5, A: {covered: [hidden-power]}}, play IT; life, {distance: 6, B: {life: 7}, legal: [flip, pass]}]
  cannot play an enhancement: [{A: {covered: [revitalize]}}, play IT, {A: {covered: [revitalize]}, turn: B}]
kuma-suke:
  follows with 2/1: [{A: {covered: [induce]}}, play IT; life; life, {B: {life: 6}}]
tobi-kage:
  must play its card: [{A: {covered: [steel-strings, induce]}}, play IT, {legal: [play steel-strings, play induce]}]
uro-uo:
  reverses its player's arrows: [{A: {enhancements: {uro-uo: 2}, hand: [footwork]}}, play footwork, {distance: 6}]
  leaves basic actions alone: [{A: {enhancements: {uro-uo: 2}, vigor: 1}}, advance, {distance: 3}]
  leaves the opponent's alone: [{turn: B, A: {enhancements: {uro-uo: 2}}, B: {hand: [footwork]}}, play footwork, {distance: 2}]
mi-kazura:
  makes a flare: [{}, play IT; end, {A: {flare: 1, used: [mi-kazura]}}]
  resurges at flare 0: [{A: {used: [mi-kazura]}}, end, {A: {specials: [mi-kazura]}}]
hidden-power:
  pushes away when closed: [{}, play IT; aura, {distance: 5}]
  pulls in when open: [{distance: 2, A: {umbrella: open}}, play IT; aura, {distance: 1}]
wield:
  does nothing when played: [{}, play IT, {A: {aura: 3, umbrella: closed, discard: [wield]}}]
  gives an aura when revealed on a flip: [{}, end; flip; reveal IT, {A: {aura: 4, hand: [wield]}}]
  gives none without a flip: [{}, end; pass, {A: {aura: 3}, turn: B}]
parting:
  parts by 3 when closed: [{}, play IT, {distance: 7}]
  meets by 3 when open, as far as there is: [{distance: 2, A: {umbrella: open}}, play IT, {distance: 0}]
far-sight:
  reaches further for less when closed: [{distance: 5, A: {enhancements: {far-sight: 2}, hand: [steel-strings]}}, play steel-strings; aura, {B: {aura: 2}}]
  hits harder when open: [{A: {umbrella: open, enhancements: {far-sight: 2}, hand: [steel-strings]}}, play steel-strings; aura, {B: {aura: 0}}]
  but loses the nearest distance: [{distance: 3, A: {umbrella: open, enhancements: {far-sight: 2}, hand: [steel-strings]}}, no play steel-strings, {B: {aura: 3}}]
gentle-snow:
  resurges on a flip: [{A: {used: [gentle-snow]}}, end; flip, {A: {specials: [gentle-snow]}}]
  stays used without one: [{A: {used: [gentle-snow]}}, end; pass, {A: {specials: []}}]
soft-heart:
  empties an enhancement of either side: [{B: {enhancements: {windy-stage: 2}}}, play IT, {distance: 6, B: {discard: [windy-stage]}}]
  spares a full-power one: [{B: {enhancements: {spirit-of-fire: 2}}}, play IT, {B: {enhancements: {spirit-of-fire: 2}}}]
abrupt-transformation:
  opens the umbrella: [{A: {used: [gentle-snow]}}, play IT, {A: {umbrella: open, specials: [gentle-snow], aura: 3}}]
  closes it: [{A: {umbrella: open}}, play IT, {A: {umbrella: closed}}]
protest:
  cancels 3 aura damage, and they draw: [{distance: 2, turn: B, B: {hand: [slash], deck: [brandish]}}, play slash; play IT, {A: {aura: 3}, B: {aura: 2, hand: [brandish]}, to_act: B}]
  lets 2 through: [{distance: 2, turn: B, B: {hand: [brandish], deck: [slash]}}, play brandish; play IT; aura, {A: {aura: 1}, B: {hand: [slash]}}]
  lets a special through: [{distance: 5, turn: B, B: {specials: [red-bullet], flare: 1, deck: [shoot]}}, play red-bullet; play IT; aura, {A: {aura: 0}}]
sophism:
  takes a life and gives them 2 aura: [{}, play IT, {A: {aura: 1}, B: {aura: 5, life: 7}}]
  gives only what fits: [{B: {aura: 4}}, play IT, {A: {aura: 2}, B: {aura: 5}}]
replicate:
  plays a card of theirs: [{A: {enhancements: {rebuttal: 2}}, B: {hand: [shoot]}}, play IT; play their shoot; aura, {B: {aura: 1, discard: [shoot]}}]
  covers one, but never a full-power card: [{A: {enhancements: {rebuttal: 2}}, B: {hand: [magnum, barrage]}}, play IT; no choose their barrage; choose their magnum, {B: {covered: [magnum]}}]
  needs an enhancement of its player's: [{B: {hand: [shoot], enhancements: {rebuttal: 2}}}, play IT, {legal: [end]}]
agitate:
  pushes away with their aura: [{}, play IT, {distance: 5, B: {aura: 2}}]
  does nothing if they have none: [{B: {aura: 0}}, play IT, {distance: 4}]
rebuttal:
  weakens the second attack card: [{turn: B, A: {enhancements: {rebuttal: 2}}, B: {hand: [shoot, steel-strings]}}, play shoot; aura; play steel-strings; aura, {A: {aura: 0, life: 8}}]
  its own player's too: [{A: {enhancements: {rebuttal: 2}, hand: [shoot, steel-strings]}}, play shoot; life; play steel-strings; aura, {B: {aura: 2}}]
  leaves attacks by effects alone: [{turn: B, A: {enhancements: {rebuttal: 1}, aura: 4}, B: {specials: [kuma-suke], flare: 3, covered: [induce]}}, play kuma-suke; aura; aura, {A: {aura: 0}}]
infer-the-totality:
  charges an enhancement again: [{A: {enhancements: {windy-stage: 1}}}, play IT, {A: {enhancements: {windy-stage: 3}}}]
  theirs too, with what dust there is: [{distance: 7, B: {enhancements: {rebuttal: 1}}}, play IT, {B: {enhancements: {rebuttal: 3}}, dust: 0}]
