# Mined from self-play, and each proved against every reply. docs/teaching.md gives the command.
puzzles:
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 4
    dust: 14
    A:
      goddesses: [tokoyo, oboro]
      life: 2
      aura: 0
      flare: 4
      vigor: 2
      hand: [glancing-strike, polite-return, steel-strings, rush-of-blades]
      deck: [windy-stage, sunny-stage, song-and-dance]
      specials: [immortal-flower, eternal-migrant]
      used: [kuma-suke]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, oboro]
      life: 3
      aura: 1
      flare: 8
      vigor: 1
      hand: [ninpo-walk, induce]
      deck: [backstep]
      discard: [steel-strings, shoot, rush-of-blades]
      covered: [backdraft]
      specials: [kuma-suke, tobi-kage]
      used: [mi-kazura]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 4
    dust: 17
    A:
      goddesses: [himika, yukihi]
      life: 1
      aura: 1
      flare: 4
      vigor: 2
      hand: [magnum, hidden-needles, wield, far-sight]
      deck: [swing, smoke, shoot]
      specials: [red-bullet, gentle-snow]
      used: [scarlet-visions]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, oboro]
      life: 2
      aura: 0
      flare: 3
      vigor: 1
      hand: [magnum, caltrops]
      deck: [backstep]
      discard: [shoot, steel-strings, rush-of-blades]
      covered: [ninpo-walk]
      specials: [tobi-kage, uro-uo]
      used: [kuma-suke]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 11
    A:
      goddesses: [oboro, shinra]
      life: 3
      aura: 5
      flare: 4
      vigor: 2
      hand: [ninpo-walk, sophism, replicate]
      deck: [caltrops, argue, protest, steel-strings]
      specials: [shake-the-mind]
      used: [mi-kazura, kuma-suke]
      umbrella: closed
      plan: devious
    B:
      goddesses: [oboro, shinra]
      life: 3
      aura: 2
      flare: 5
      vigor: 1
      hand: [steel-strings, argue]
      deck: [protest, eloquence]
      discard: [rush-of-blades]
      covered: [caltrops, replicate]
      specials: [kuma-suke]
      used: [mi-kazura, tobi-kage]
      umbrella: closed
      plan: devious
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 2
    dust: 12
    A:
      goddesses: [tokoyo, oboro]
      life: 1
      aura: 1
      flare: 5
      vigor: 2
      hand: [polite-return, steel-strings, caltrops]
      deck: [rush-of-blades, ninpo-walk, finishing-touch]
      discard: [windy-stage]
      specials: [immortal-flower, kuma-suke]
      used: [eternal-migrant]
      umbrella: closed
      plan: divine
    B:
      goddesses: [tokoyo, shinra]
      life: 1
      aura: 4
      flare: 2
      vigor: 0
      hand: [protest]
      deck: [agitate, polite-return, argue, finishing-touch]
      specials: [eternal-moon]
      used: [eternal-migrant, immortal-flower]
      enhancements: {windy-stage: 1, confuse: 3}
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 2
    dust: 13
    A:
      goddesses: [yurina, oboro]
      life: 3
      aura: 1
      flare: 3
      vigor: 2
      hand: [slash, brandish, footwork, overawe]
      deck: [caltrops, art-of-drawing, induce]
      specials: [tsukikage-crush]
      used: [mi-kazura, uranami-storm]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, shinra]
      life: 1
      aura: 4
      flare: 5
      vigor: 1
      hand: [barrage]
      discard: [protest, argue]
      covered: [shoot, quick-shot, magnum, confuse]
      specials: [red-bullet, infer-the-totality]
      used: [scarlet-visions]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 4
    dust: 17
    A:
      goddesses: [oboro, yukihi]
      life: 2
      aura: 0
      flare: 8
      vigor: 1
      hand: [steel-strings, caltrops, hidden-needles]
      deck: [wield, ninpo-walk, hidden-power, swing]
      specials: [kuma-suke]
      used: [mi-kazura, gentle-snow]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, tokoyo]
      life: 3
      aura: 1
      flare: 0
      vigor: 2
      deck: [art-of-drawing, song-and-dance, windy-stage, slash]
      discard: [brandish, polite-return]
      specials: [eternal-migrant, perpetual-wind]
      used: [tsukikage-crush]
      enhancements: {sunny-stage: 1}
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 12
    A:
      goddesses: [tokoyo, oboro]
      life: 8
      aura: 0
      flare: 3
      vigor: 2
      hand: [song-and-dance, sunny-stage, steel-strings]
      deck: [windy-stage]
      discard: [rush-of-blades, polite-return]
      covered: [caltrops]
      specials: [eternal-migrant, kuma-suke]
      used: [mi-kazura]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, tokoyo]
      life: 4
      aura: 0
      flare: 6
      vigor: 2
      hand: [brandish, sunny-stage]
      deck: [song-and-dance, windy-stage, slash, polite-return]
      discard: [art-of-drawing]
      specials: [tsukikage-crush, eternal-migrant, perpetual-wind]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 5
    dust: 13
    A:
      goddesses: [himika, tokoyo]
      life: 1
      aura: 1
      flare: 6
      vigor: 1
      hand: [shoot, magnum, polite-return]
      deck: [sunny-stage, windy-stage, barrage]
      covered: [backdraft]
      specials: [immortal-flower]
      used: [red-bullet, perpetual-wind]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, yukihi]
      life: 2
      aura: 3
      flare: 5
      vigor: 0
      hand: [swing]
      deck: [backstep, smoke]
      discard: [shoot, hidden-needles, magnum]
      covered: [quick-shot]
      specials: [crimson-zero]
      used: [red-bullet, gentle-snow]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 4
    dust: 12
    A:
      goddesses: [yukihi, shinra]
      life: 4
      aura: 1
      flare: 4
      vigor: 2
      hand: [argue, protest, sophism]
      deck: [hidden-needles]
      discard: [hidden-power, swing]
      covered: [wield]
      specials: [abrupt-transformation, shake-the-mind]
      used: [gentle-snow]
      umbrella: closed
      plan: devious
    B:
      goddesses: [oboro, yukihi]
      life: 2
      aura: 2
      flare: 7
      vigor: 0
      hand: [swing]
      deck: [induce, wield, ninpo-walk, steel-strings]
      discard: [hidden-needles]
      covered: [hidden-power]
      specials: [kuma-suke]
      used: [mi-kazura, gentle-snow]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 3
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 6
    dust: 14
    A:
      goddesses: [yurina, yukihi]
      life: 2
      aura: 1
      flare: 7
      vigor: 2
      hand: [brandish, art-of-drawing, hidden-power, swing]
      deck: [hidden-needles, wield, slash]
      specials: [tsukikage-crush, ukifune-serene]
      used: [gentle-snow]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, tokoyo]
      life: 3
      aura: 1
      flare: 2
      vigor: 2
      hand: [shoot, sunny-stage]
      deck: [windy-stage, magnum, polite-return]
      discard: [barrage]
      covered: [song-and-dance]
      specials: [eternal-migrant]
      used: [red-bullet, immortal-flower]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 4
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 3
    dust: 7
    A:
      goddesses: [tokoyo, shinra]
      life: 3
      aura: 4
      flare: 5
      vigor: 2
      hand: [polite-return, rabbit-step, finishing-touch, protest]
      deck: [windy-stage, agitate, argue]
      specials: [immortal-flower, eternal-moon]
      used: [eternal-migrant]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, shinra]
      life: 1
      aura: 4
      flare: 5
      vigor: 1
      hand: [shoot, protest]
      deck: [argue, quick-shot, barrage]
      covered: [magnum, confuse]
      specials: [red-bullet, shake-the-mind]
      used: [scarlet-visions]
      umbrella: closed
      plan: divine
- grade: 1
  decisions: 4
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 4
    dust: 12
    A:
      goddesses: [himika, yukihi]
      life: 2
      aura: 1
      flare: 4
      vigor: 2
      hand: [shoot, magnum, backstep, hidden-needles]
      deck: [hidden-power, swing, quick-shot]
      specials: [scarlet-visions, gentle-snow]
      used: [red-bullet]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, oboro]
      life: 4
      aura: 0
      flare: 5
      vigor: 2
      hand: [magnum, barrage]
      deck: [backstep, shoot, steel-strings]
      discard: [rush-of-blades]
      covered: [ninpo-walk]
      specials: [kuma-suke, tobi-kage]
      used: [mi-kazura]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 2
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 5
    dust: 11
    A:
      goddesses: [himika, yukihi]
      life: 4
      aura: 2
      flare: 2
      vigor: 1
      hand: [quick-shot, barrage, swing]
      deck: [backstep]
      discard: [shoot, hidden-needles, magnum]
      specials: [scarlet-visions, abrupt-transformation]
      used: [red-bullet]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yukihi, shinra]
      life: 1
      aura: 0
      flare: 7
      vigor: 2
      hand: [pull-back, argue]
      deck: [protest, swing, hidden-needles]
      discard: [sophism]
      covered: [rebuttal]
      specials: [gentle-snow, abrupt-transformation, shake-the-mind]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 11
    A:
      goddesses: [yurina, tokoyo]
      life: 4
      aura: 3
      flare: 0
      vigor: 1
      hand: [slash, art-of-drawing, polite-return]
      discard: [sunny-stage, windy-stage, brandish]
      covered: [body-shift]
      specials: [eternal-migrant]
      used: [uranami-storm, perpetual-wind]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, oboro]
      life: 1
      aura: 4
      flare: 10
      vigor: 1
      hand: [shoot, barrage]
      deck: [backstep, steel-strings, rush-of-blades]
      covered: [ninpo-walk, induce]
      specials: [kuma-suke]
      used: [red-bullet, mi-kazura]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 2
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 5
    dust: 20
    A:
      goddesses: [tokoyo, shinra]
      life: 3
      aura: 1
      flare: 0
      vigor: 1
      hand: [glancing-strike, break-point, sunny-stage, argue]
      deck: [polite-return, protest]
      discard: [windy-stage]
      specials: [refute-the-world]
      used: [immortal-flower, eternal-migrant]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, yukihi]
      life: 1
      aura: 3
      flare: 3
      vigor: 1
      hand: [barrage, hidden-needles]
      deck: [hidden-power, swing, preparation]
      covered: [shoot, magnum]
      used: [red-bullet, gentle-snow, scarlet-visions]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 3
    dust: 15
    A:
      goddesses: [himika, tokoyo]
      life: 1
      aura: 4
      flare: 1
      vigor: 2
      hand: [shoot, quick-shot, barrage, windy-stage]
      deck: [magnum]
      discard: [polite-return]
      covered: [song-and-dance]
      specials: [red-bullet]
      used: [eternal-migrant, immortal-flower]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, yukihi]
      life: 1
      aura: 2
      flare: 5
      vigor: 2
      hand: [brandish, overawe]
      deck: [pull-back, slash, hidden-power]
      discard: [art-of-drawing]
      covered: [far-sight]
      specials: [tsukikage-crush, ukifune-serene]
      used: [uranami-storm]
      umbrella: open
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 2
    dust: 15
    A:
      goddesses: [yurina, shinra]
      life: 3
      aura: 2
      flare: 4
      vigor: 2
      hand: [brandish, overawe, argue, agitate]
      deck: [slash, art-of-drawing, protest]
      specials: [tsukikage-crush, uranami-storm]
      used: [ukifune-serene]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, tokoyo]
      life: 3
      aura: 1
      flare: 2
      vigor: 1
      hand: [brandish, polite-return]
      deck: [far-strike, windy-stage, slash]
      discard: [art-of-drawing]
      covered: [overawe]
      specials: [immortal-flower, perpetual-wind]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 2
    dust: 10
    A:
      goddesses: [yurina, shinra]
      life: 4
      aura: 3
      flare: 4
      vigor: 1
      hand: [far-strike, overawe, argue, protest]
      deck: [art-of-drawing, slash, brandish]
      specials: [tsukikage-crush, uranami-storm, ukifune-serene]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, yukihi]
      life: 3
      aura: 0
      flare: 6
      vigor: 2
      hand: [brandish, overawe]
      deck: [slash, far-strike, wield]
      discard: [art-of-drawing]
      covered: [hidden-power]
      specials: [tsukikage-crush, uranami-storm]
      used: [abrupt-transformation]
      umbrella: open
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 18
    A:
      goddesses: [yurina, tokoyo]
      life: 2
      aura: 0
      flare: 3
      vigor: 2
      hand: [slash, brandish, windy-stage]
      deck: [sunny-stage]
      discard: [polite-return, art-of-drawing, body-shift]
      specials: [eternal-migrant, perpetual-wind]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
    B:
      goddesses: [tokoyo, oboro]
      life: 3
      aura: 3
      flare: 4
      vigor: 0
      hand: [song-and-dance]
      deck: [sunny-stage, steel-strings, rush-of-blades, windy-stage, polite-return]
      covered: [revitalize]
      specials: [kuma-suke]
      used: [eternal-migrant, perpetual-wind]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 17
    A:
      goddesses: [oboro, shinra]
      life: 2
      aura: 2
      flare: 2
      vigor: 2
      hand: [steel-strings, caltrops, rush-of-blades, protest]
      deck: [argue, ninpo-walk, replicate]
      used: [mi-kazura, tobi-kage, kuma-suke]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, yukihi]
      life: 1
      aura: 3
      flare: 6
      vigor: 0
      hand: [hidden-needles, swing]
      deck: [bind]
      discard: [art-of-drawing, slash]
      covered: [overawe, wield]
      specials: [tsukikage-crush, gentle-snow]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 2
    dust: 11
    A:
      goddesses: [yurina, oboro]
      life: 2
      aura: 3
      flare: 4
      vigor: 1
      hand: [caltrops, ninpo-walk]
      deck: [steel-strings, slash, brandish, art-of-drawing]
      specials: [tsukikage-crush, uro-uo]
      used: [uranami-storm]
      enhancements: {revitalize: 2}
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, yukihi]
      life: 2
      aura: 2
      flare: 4
      vigor: 1
      hand: [overawe, hidden-needles]
      deck: [slash, brandish, wield]
      discard: [art-of-drawing]
      covered: [hidden-power]
      specials: [tsukikage-crush, gentle-snow]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 3
    dust: 15
    A:
      goddesses: [tokoyo, oboro]
      life: 2
      aura: 3
      flare: 3
      vigor: 1
      hand: [steel-strings, caltrops, ninpo-walk]
      deck: [glancing-strike, polite-return, windy-stage]
      covered: [shadow-cloning]
      specials: [immortal-flower, kuma-suke]
      used: [eternal-migrant]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, himika]
      life: 3
      aura: 1
      flare: 2
      vigor: 2
      hand: [brandish, overawe]
      discard: [backstep, slash, art-of-drawing]
      covered: [shoot, smoke]
      specials: [tsukikage-crush, red-bullet]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 2
    dust: 14
    A:
      goddesses: [yurina, tokoyo]
      life: 2
      aura: 0
      flare: 4
      vigor: 1
      hand: [brandish, art-of-drawing, polite-return, rabbit-step]
      deck: [slash]
      covered: [overawe, spirit-of-fire]
      specials: [immortal-flower, perpetual-wind]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, tokoyo]
      life: 1
      aura: 3
      flare: 5
      vigor: 2
      hand: [brandish, overawe]
      discard: [slash, polite-return, windy-stage, art-of-drawing]
      specials: [immortal-flower, perpetual-wind]
      used: [uranami-storm]
      enhancements: {finishing-touch: 1}
      umbrella: closed
      plan: divine
- grade: 2
  decisions: 3
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 4
    dust: 7
    A:
      goddesses: [himika, shinra]
      life: 4
      aura: 1
      flare: 5
      vigor: 2
      hand: [shoot, magnum, argue, protest]
      deck: [barrage]
      discard: [sophism]
      covered: [quick-shot]
      specials: [infer-the-totality, prove-the-nature]
      used: [red-bullet]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, oboro]
      life: 1
      aura: 4
      flare: 10
      vigor: 1
      hand: [backdraft, rush-of-blades]
      deck: [backstep, revitalize, ninpo-walk, shoot]
      discard: [steel-strings]
      specials: [kuma-suke]
      used: [red-bullet, mi-kazura]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 4
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 22
    A:
      goddesses: [yurina, oboro]
      life: 4
      aura: 0
      flare: 2
      vigor: 2
      hand: [slash, overawe, steel-strings, caltrops]
      deck: [hilt-strike, brandish, art-of-drawing]
      specials: [kuma-suke]
      used: [ukifune-serene, uranami-storm]
      umbrella: closed
      plan: divine
    B:
      goddesses: [tokoyo, yukihi]
      life: 2
      aura: 2
      flare: 1
      vigor: 0
      hand: [glancing-strike, hidden-needles]
      deck: [polite-return, sunny-stage, windy-stage, hidden-power, swing]
      specials: [gentle-snow]
      used: [immortal-flower, eternal-migrant]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 4
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 4
    dust: 8
    A:
      goddesses: [yurina, himika]
      life: 2
      aura: 4
      flare: 7
      vigor: 2
      hand: [slash, brandish, art-of-drawing, magnum]
      deck: [backstep, shoot, overawe]
      specials: [tsukikage-crush, ukifune-serene]
      used: [red-bullet]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yukihi, shinra]
      life: 3
      aura: 3
      flare: 5
      vigor: 2
      hand: [swing, argue]
      deck: [hidden-power, hidden-needles, replicate]
      discard: [sophism]
      covered: [protest]
      specials: [abrupt-transformation, prove-the-nature]
      used: [gentle-snow]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 4
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 4
    dust: 17
    A:
      goddesses: [himika, tokoyo]
      life: 4
      aura: 0
      flare: 4
      vigor: 2
      hand: [shoot, magnum, windy-stage]
      deck: [barrage]
      discard: [polite-return, glancing-strike, sunny-stage]
      specials: [immortal-flower]
      used: [red-bullet, eternal-migrant]
      umbrella: closed
      plan: divine
    B:
      goddesses: [tokoyo, yukihi]
      life: 2
      aura: 4
      flare: 1
      vigor: 1
      hand: [swing, wield]
      deck: [polite-return, windy-stage, hidden-needles, glancing-strike, sunny-stage]
      specials: [gentle-snow]
      used: [immortal-flower, eternal-migrant]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 4
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 13
    A:
      goddesses: [yurina, himika]
      life: 4
      aura: 3
      flare: 5
      vigor: 2
      hand: [slash, brandish, overawe, shoot]
      deck: [art-of-drawing, backstep, magnum]
      specials: [tsukikage-crush, ukifune-serene]
      used: [red-bullet]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yurina, tokoyo]
      life: 6
      aura: 1
      flare: 1
      vigor: 1
      hand: [slash, brandish]
      deck: [windy-stage, polite-return, glancing-strike]
      discard: [art-of-drawing]
      covered: [sunny-stage]
      specials: [tsukikage-crush, eternal-migrant]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 4
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 2
    dust: 14
    A:
      goddesses: [yurina, oboro]
      life: 5
      aura: 1
      flare: 2
      vigor: 2
      hand: [brandish, hilt-strike, overawe, steel-strings]
      deck: [slash, ninpo-walk]
      discard: [art-of-drawing]
      specials: [ukifune-serene, kuma-suke]
      used: [uranami-storm]
      umbrella: closed
      plan: divine
    B:
      goddesses: [tokoyo, yukihi]
      life: 1
      aura: 3
      flare: 7
      vigor: 2
      hand: [swing]
      discard: [windy-stage, glancing-strike, polite-return]
      covered: [song-and-dance, hidden-needles]
      specials: [immortal-flower, swaying-flame]
      used: [eternal-migrant]
      enhancements: {sunny-stage: 1}
      umbrella: open
      plan: divine
- grade: 3
  decisions: 4
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 15
    A:
      goddesses: [oboro, shinra]
      life: 1
      aura: 1
      flare: 6
      vigor: 2
      hand: [steel-strings, rush-of-blades, argue, protest]
      deck: [replicate]
      discard: [caltrops]
      covered: [eloquence]
      specials: [prove-the-nature]
      used: [mi-kazura, kuma-suke]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, oboro]
      life: 2
      aura: 4
      flare: 4
      vigor: 0
      hand: [rush-of-blades, induce]
      discard: [shoot, steel-strings, backstep]
      covered: [backdraft, ninpo-walk]
      specials: [kuma-suke]
      used: [mi-kazura, crimson-zero]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 4
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 4
    dust: 14
    A:
      goddesses: [oboro, shinra]
      life: 1
      aura: 2
      flare: 5
      vigor: 2
      hand: [argue]
      discard: [rush-of-blades, steel-strings, protest]
      covered: [caltrops, ninpo-walk, agitate]
      specials: [tobi-kage]
      used: [mi-kazura, kuma-suke]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, yukihi]
      life: 1
      aura: 0
      flare: 5
      vigor: 1
      hand: [quick-shot, hidden-needles]
      deck: [shoot, magnum]
      discard: [swing]
      covered: [backstep, smoke]
      specials: [red-bullet, soft-heart]
      used: [gentle-snow]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 5
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 5
    dust: 11
    A:
      goddesses: [himika, tokoyo]
      life: 3
      aura: 1
      flare: 2
      vigor: 1
      hand: [quick-shot, backstep, polite-return, windy-stage]
      deck: [barrage]
      discard: [magnum, shoot]
      specials: [scarlet-visions, immortal-flower]
      used: [red-bullet]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yukihi, shinra]
      life: 1
      aura: 4
      flare: 5
      vigor: 0
      hand: [argue]
      deck: [protest, swing, hidden-needles]
      discard: [hidden-power]
      covered: [pull-back, confuse]
      specials: [shake-the-mind, infer-the-totality]
      used: [gentle-snow]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 5
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 4
    dust: 16
    A:
      goddesses: [himika, tokoyo]
      life: 1
      aura: 0
      flare: 3
      vigor: 2
      hand: [magnum, barrage, finishing-touch]
      discard: [windy-stage, shoot]
      covered: [smoke, polite-return]
      specials: [immortal-flower]
      used: [red-bullet, eternal-migrant]
      umbrella: closed
      plan: divine
    B:
      goddesses: [himika, tokoyo]
      life: 1
      aura: 5
      flare: 1
      vigor: 1
      hand: [quick-shot, magnum]
      deck: [backstep, polite-return, barrage]
      discard: [shoot]
      specials: [eternal-moon]
      used: [red-bullet, immortal-flower]
      enhancements: {windy-stage: 1}
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 5
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 4
    dust: 12
    A:
      goddesses: [tokoyo, shinra]
      life: 3
      aura: 0
      flare: 4
      vigor: 2
      hand: [polite-return, finishing-touch, argue, sophism]
      deck: [agitate, protest, windy-stage]
      specials: [immortal-flower, perpetual-wind]
      used: [eternal-migrant]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yukihi, shinra]
      life: 2
      aura: 3
      flare: 4
      vigor: 0
      hand: [swing]
      discard: [agitate, hidden-power, confuse, hidden-needles, protest, argue]
      specials: [shake-the-mind, infer-the-totality]
      used: [gentle-snow]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 5
  position:
    game: sakura
    rules: shinmaku
    turn: A
    distance: 3
    dust: 10
    A:
      goddesses: [himika, tokoyo]
      life: 4
      aura: 1
      flare: 6
      vigor: 2
      hand: [magnum, polite-return, sunny-stage]
      deck: [glancing-strike, barrage, windy-stage, shoot]
      specials: [vermillion-field, immortal-flower]
      used: [red-bullet]
      umbrella: closed
      plan: divine
    B:
      goddesses: [oboro, yukihi]
      life: 2
      aura: 3
      flare: 7
      vigor: 0
      hand: [hidden-needles, swing]
      deck: [ninpo-walk, wield, hidden-power]
      discard: [steel-strings]
      covered: [caltrops]
      specials: [kuma-suke]
      used: [mi-kazura, gentle-snow]
      umbrella: closed
      plan: divine
- grade: 3
  decisions: 5
  position:
    game: sakura
    rules: classic
    turn: A
    distance: 4
    dust: 10
    A:
      goddesses: [oboro, shinra]
      life: 1
      aura: 1
      flare: 6
      vigor: 2
      hand: [caltrops, ninpo-walk, agitate]
      deck: [argue, rush-of-blades, protest, steel-strings]
      specials: [tobi-kage]
      used: [kuma-suke, mi-kazura]
      umbrella: closed
      plan: divine
    B:
      goddesses: [yukihi, shinra]
      life: 1
      aura: 3
      flare: 6
      vigor: 0
      hand: [swing, argue]
      deck: [protest]
      discard: [agitate, hidden-power, hidden-needles]
      covered: [confuse]
      specials: [shake-the-mind, infer-the-totality]
      used: [gentle-snow]
      umbrella: closed
      plan: divine
