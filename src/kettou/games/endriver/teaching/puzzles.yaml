# Mined from self-play, and each proved against every reply. docs/teaching.md gives the command.
puzzles:
- grade: 1
  decisions: 2
  position:
    game: endriver
    first: B
    turn: A
    scores:
    - [10, 7]
    - [11, 19]
    A:
      faction: temple-legion
      hand: [tithe-collector, prism-cannon, black-sun]
      firepower: [gravity-well, veiled-confessor, sky-shaper, relic-paladin, last-judgement, watcher-orb, inquisitor, iron-halo,
        hallowed-ground, veiled-confessor, watcher-orb, purifying-flame]
      standby: [edict-of-silence, void-choir, archon-of-the-fall, temple-acolyte, ashen-sky, void-choir, censer-bearer, marble-sentinel,
        prism-cannon]
    B:
      faction: temple-legion
      firepower: [gravity-well]
      standby: [sunlance-marksman, prism-cannon, halo-lancer, edict-of-silence, headsman, veiled-confessor, temple-acolyte,
        ashen-sky, veiled-confessor, gravity-well, iron-halo, marble-sentinel, first-blade, veiled-confessor, prism-cannon,
        halo-lancer, inquisitor, void-choir, censer-bearer, halo-lancer, watcher-orb, prism-cannon, marble-sentinel, relic-paladin,
        tithe-collector, ashen-sky]
      passed: true
- grade: 1
  decisions: 2
  position:
    game: endriver
    first: A
    turn: A
    scores:
    - [4, 9]
    - [17, 11]
    A:
      faction: new-humans
      hand: [scrap-runner, spare-cell]
      firepower: [quartermaster, railgunner]
      standby: [mortar-crew, minefield, mortar-crew, supply-drop, militia-rifleman, reactor-keeper, reactor-keeper, radar-net,
        supply-drop, signal-officer, commander-lin, scrap-runner, militia-rifleman, sentry-turret, spotter-drone, signal-officer,
        riot-trooper, spotter-drone, riot-trooper, exosuit-pilot, mortar-crew]
      field:
      - card: sentry-turret
        boost: -2
        equipment: [power-armor]
    B:
      faction: new-humans
      hand: [spotter-drone, smart-scope]
      firepower: [exosuit-pilot]
      standby: [supply-drop, commander-lin, doctor-halley, field-surgeon, power-armor, reactor-keeper, riot-trooper, rocket-battery,
        tunnel-sapper, radar-net, ark-walker, militia-rifleman, drill-sergeant, quartermaster, railgunner, scrap-runner, mortar-crew,
        militia-rifleman, sentry-turret, signal-officer, mortar-crew, exosuit-pilot, scrap-runner, orbital-strike]
- grade: 1
  decisions: 3
  position:
    game: endriver
    first: B
    turn: A
    scores:
    - [16, 14]
    - [9, 11]
    A:
      faction: monsters
      hand: [rot-king, gulper, feeding-frenzy]
      firepower: [bone-hound, grave-moth, splitting-ooze, blood-moon]
      standby: [mire-lurker, bloat-toad, river-leviathan, bone-hound, bloat-toad, trapdoor-widow, glass-mantis, unearth, acid-spitter,
        spore-pod, carrion-rat, gulper, dormant-titan, corpse-flower, spore-pod, mire-lurker, brood-mother, carrion-rat]
      leader:
        card: echo-bat
        equipment: [parasite-crown]
      field: [iron-vine]
    B:
      faction: monsters
      hand: [gulper]
      firepower: [mire-lurker, rot-king, unearth, river-leviathan, grave-moth, mire-lurker, corpse-flower]
      standby: [feeding-frenzy, glass-mantis, spore-pod, bloat-toad, parasite-crown, splitting-ooze, blood-moon, trapdoor-widow,
        dormant-titan, carrion-rat, spore-pod, brood-mother, echo-bat, bloat-toad, bone-hound, carrion-rat, iron-vine, acid-spitter]
      leader: {card: gulper, boost: 6}
      field: [bone-hound]
- grade: 1
  decisions: 3
  position:
    game: endriver
    first: B
    turn: A
    scores:
    - [10, 15]
    - [14, 13]
    A:
      faction: monsters
      hand: [gulper, blood-moon]
      firepower: [corpse-flower, trapdoor-widow, parasite-crown]
      standby: [feeding-frenzy, glass-mantis, grave-moth, river-leviathan, spore-pod, unearth, bloat-toad, carrion-rat, spore-pod,
        dormant-titan, iron-vine, bone-hound, mire-lurker, mire-lurker, brood-mother, bloat-toad, bone-hound, acid-spitter,
        gulper, echo-bat, rot-king]
      leader: {card: carrion-rat, boost: -1}
      field: [splitting-ooze]
    B:
      faction: temple-legion
      firepower: [tithe-collector, void-choir, iron-halo, temple-acolyte, temple-acolyte, sunlance-marksman, sky-shaper, halo-lancer,
        veiled-confessor, inquisitor, marble-sentinel, archon-of-the-fall, ashen-sky]
      standby: [purifying-flame, headsman, first-blade, last-judgement, temple-acolyte, halo-lancer, thousand-eyed-oracle,
        hallowed-ground]
      leader: {card: censer-bearer, boost: 2}
      field: [watcher-orb]
      environment: black-sun
- grade: 2
  decisions: 2
  position:
    game: endriver
    first: A
    turn: A
    scores:
    - [11, 8]
    - [19, 23]
    A:
      faction: imek
      hand: [grey-runner, bone-totem]
      firepower: [old-shellback, reed-lynx, white-mane, night-owl, pangolin-warden, falcon-deadeye, old-shellback, reed-lynx,
        crane-archer, she-wolf, clouded-leopard, moon-bear]
      standby: [boar-brawler, boar-brawler, herb-poultice, herb-poultice, hare-courier, bone-totem, falcon-deadeye, wool-scarf,
        boar-brawler, tall-grass]
      leader: macaque-drummer hidden
      environment: river-mist
    B:
      faction: imek
      firepower: [white-mane, fox-slinger, clouded-leopard, crane-archer, herb-poultice, deer-herbalist, pangolin-warden,
        ram-shieldbearer, night-owl]
      standby: [she-wolf, hare-courier, falcon-deadeye, old-shellback, tall-grass, macaque-drummer, grey-runner, grey-runner,
        moon-howl, elder-tusk, boar-brawler, bone-totem, reed-lynx, fox-slinger]
      leader: {card: yang-xiaoxiao, boost: 1}
      field: [grey-runner]
- grade: 2
  decisions: 2
  position:
    game: endriver
    first: B
    turn: A
    scores:
    - [11, 7]
    - [4, 6]
    A:
      faction: monsters
      hand: [gulper]
      firepower: [carrion-rat, bloat-toad, acid-spitter, spore-pod, grave-moth, parasite-crown, trapdoor-widow, echo-bat,
        bloat-toad, splitting-ooze, feeding-frenzy, bone-hound]
      standby: [dormant-titan, iron-vine, mire-lurker, unearth, brood-mother, rot-king, bone-hound, corpse-flower, gulper,
        carrion-rat, spore-pod, river-leviathan, blood-moon]
      leader: glass-mantis
      field: [mire-lurker hidden]
    B:
      faction: temple-legion
      hand: [black-sun]
      firepower: [watcher-orb, first-blade, censer-bearer, halo-lancer, headsman, temple-acolyte, purifying-flame, relic-paladin,
        ashen-sky]
      standby: [last-judgement, void-choir, halo-lancer, inquisitor, marble-sentinel, veiled-confessor, thousand-eyed-oracle,
        tithe-collector, sunlance-marksman, prism-cannon]
      leader: sky-shaper
      field: [temple-acolyte, temple-acolyte]
- grade: 2
  decisions: 3
  position:
    game: endriver
    first: A
    turn: A
    scores:
    - [12, 17]
    - [12, 10]
    A:
      faction: imek
      hand: [grey-runner, fox-slinger, night-owl, macaque-drummer]
      firepower: [crane-archer]
      standby: [moon-bear, tall-grass, grey-runner, deer-herbalist, hare-courier, boar-brawler, moon-howl, falcon-deadeye,
        reed-lynx, yang-xiaoxiao, grey-runner, herb-poultice, fox-slinger, white-mane, she-wolf, bone-totem, elder-tusk]
      leader: {card: old-shellback, rank: 2}
      field: [pangolin-warden, ram-shieldbearer]
    B:
      faction: imek
      hand: [reed-lynx]
      firepower: [moon-bear, moon-howl, white-mane, tall-grass, old-shellback, yang-xiaoxiao, pangolin-warden, macaque-drummer,
        herb-poultice]
      standby: [grey-runner, bone-totem, fox-slinger, she-wolf, falcon-deadeye, crane-archer, fox-slinger, elder-tusk, clouded-leopard]
      leader: ram-shieldbearer
      field: [boar-brawler, night-owl]
- grade: 2
  decisions: 3
  position:
    game: endriver
    first: B
    turn: A
    scores:
    - [14, 14]
    - [12, 8]
    A:
      faction: temple-legion
      hand: [archon-of-the-fall, halo-lancer, sky-shaper]
      firepower: [temple-acolyte, thousand-eyed-oracle, temple-acolyte, hallowed-ground, veiled-confessor, sunlance-marksman,
        headsman, purifying-flame, void-choir, watcher-orb, tithe-collector]
      standby: [last-judgement, first-blade, iron-halo, ashen-sky, relic-paladin]
      leader: marble-sentinel
      field: [censer-bearer, temple-acolyte]
    B:
      faction: monsters
      hand: [gulper, splitting-ooze]
      firepower: [gulper, mire-lurker, unearth, mire-lurker, river-leviathan, bloat-toad, brood-mother, blood-moon]
      standby: [grave-moth, corpse-flower, feeding-frenzy, carrion-rat, dormant-titan, carrion-rat, acid-spitter, echo-bat,
        spore-pod, trapdoor-widow, glass-mantis, rot-king, bone-hound, bone-hound]
      leader: iron-vine
      field:
      - card: bloat-toad
        equipment: [parasite-crown]
      - spore-pod hidden
- grade: 3
  decisions: 4
  position:
    game: endriver
    first: A
    turn: A
    scores:
    - [13, 12]
    - [9, 20]
    A:
      faction: new-humans
      hand: [spotter-drone, railgunner, radar-net, supply-drop]
      firepower: [power-armor, signal-officer, ark-walker, commander-lin, supply-drop, spotter-drone]
      standby: [supply-drop, tunnel-sapper, spare-cell, spare-cell, spare-cell, signal-officer, signal-officer, radar-net,
        railgunner, sentry-turret, scrap-runner, minefield, rocket-battery, drill-sergeant]
      leader: riot-trooper
      field:
      - field-surgeon
      - {card: militia-rifleman, boost: 4}
    B:
      faction: new-humans
      hand: [railgunner]
      firepower: [sentry-turret, supply-drop, signal-officer, tunnel-sapper, orbital-strike, militia-rifleman, rocket-battery,
        drill-sergeant, spotter-drone, smart-scope, ark-walker, field-surgeon, scrap-runner, scrap-runner, radar-net]
      standby: [doctor-halley, power-armor, reactor-keeper, commander-lin, mortar-crew]
      leader: quartermaster
      field: [riot-trooper, mortar-crew hidden, exosuit-pilot hidden]
- grade: 3
  decisions: 4
  position:
    game: endriver
    first: A
    turn: A
    scores:
    - [13, 19]
    - [14, 11]
    A:
      faction: imek
      hand: [ram-shieldbearer, herb-poultice, bone-totem]
      firepower: [moon-bear, grey-runner, boar-brawler, wool-scarf, deer-herbalist, bone-totem, reed-lynx, boar-brawler, hare-courier,
        macaque-drummer, white-mane]
      standby: [wool-scarf, wool-scarf, river-mist, boar-brawler, macaque-drummer]
      leader: pangolin-warden
      field:
      - pangolin-warden
      - {card: hare-courier, boost: -1}
    B:
      faction: temple-legion
      hand: [tithe-collector, black-sun]
      firepower: [last-judgement, halo-lancer, temple-acolyte, sky-shaper, first-blade, veiled-confessor, ashen-sky, inquisitor,
        headsman, temple-acolyte, prism-cannon]
      standby: [purifying-flame, temple-acolyte, relic-paladin, iron-halo, hallowed-ground, halo-lancer, watcher-orb]
      leader: marble-sentinel
      field: [watcher-orb]
- grade: 3
  decisions: 4
  position:
    game: endriver
    first: B
    turn: A
    scores:
    - [19, 16]
    - [12, 16]
    A:
      faction: monsters
      hand: [acid-spitter, splitting-ooze]
      firepower: [mire-lurker, feeding-frenzy, bloat-toad, blood-moon, bone-hound, iron-vine, river-leviathan, gulper, carrion-rat,
        grave-moth, parasite-crown]
      standby: [trapdoor-widow, mire-lurker, unearth, brood-mother, glass-mantis, bone-hound, corpse-flower, dormant-titan,
        gulper]
      leader: spore-pod
    B:
      faction: imek
      firepower: [hare-courier, fox-slinger, grey-runner, bone-totem, old-shellback, yang-xiaoxiao, herb-poultice, moon-bear,
        tall-grass, crane-archer, grey-runner, she-wolf]
      standby: [boar-brawler, elder-tusk, pangolin-warden, deer-herbalist, fox-slinger, falcon-deadeye, reed-lynx]
      leader: grey-runner
      field: [ram-shieldbearer, night-owl]
- grade: 3
  decisions: 4
  position:
    game: endriver
    first: B
    turn: A
    scores:
    - [16, 13]
    - [15, 20]
    A:
      faction: monsters
      hand: [spore-pod, acid-spitter]
      firepower: [parasite-crown, blood-moon, splitting-ooze, bloat-toad, bloat-toad, gulper, rot-king, glass-mantis, brood-mother]
      standby: [corpse-flower, trapdoor-widow, unearth, grave-moth, carrion-rat, feeding-frenzy, bone-hound, mire-lurker,
        mire-lurker, dormant-titan, echo-bat, carrion-rat, bone-hound, river-leviathan, spore-pod, iron-vine]
      field:
      - {card: gulper, boost: 6}
    B:
      faction: imek
      hand: [grey-runner]
      firepower: [clouded-leopard, deer-herbalist, hare-courier, herb-poultice, grey-runner, bone-totem, falcon-deadeye, old-shellback,
        boar-brawler]
      standby: [ram-shieldbearer, moon-howl, crane-archer, she-wolf, moon-bear, elder-tusk, reed-lynx, night-owl, yang-xiaoxiao,
        fox-slinger]
      leader: white-mane
      field: [fox-slinger]
