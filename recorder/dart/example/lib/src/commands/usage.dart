const String usage = '''
A small blackjack roguelike with made-up numbers, and bugs to plant in it.

usage: game deal COUNT SEED [OPTION...]  play single hands and record them
       game runs COUNT SEED [OPTION...]  play COUNT hands in whole runs
       game resolve [--faults NAMES]     be the --resolver of cascade
       game faults [--charms|--runs]     list the faults: name, track, inside or
                                         outside triage's families, family, text
       game report FOLDER                print a saved ring as a bug report

Options of deal and runs:
  --faults NAMES  faults, families or "all", with commas; default \$GAME_FAULTS.
                  "all" leaves out the families charm, patch and engine
  --ui virtual|real        add a ui track, on a virtual clock or on real timers;
                           a ui fault implies virtual
  --build B, --platform P  set meta
  --sink S        stdout (default), log, file:PATH, socket[:PORT], or
                  ring[:FOLDER], which prints a bug report of the last 20 hands

Options of deal:
  --share P       the share of hands that get the faults; default 1
  --pick N        such a hand gets N of the faults, at random, instead of all
  --only-showing  deal such a hand again until each of its faults shows
  --answers FILE  write {"id", "faults", "showing"} for each hand; the records
                  never name a fault
  --slow P        the share of hands in slow mode; default 0.15
  --skips P, --pauses P, --hitches P
                  the shares with a tap, a pause or a stutter; default 0, and
                  never with a ui fault. These and --slow imply --ui virtual
  --charms        deal the charms of lib/src/scoring/scripts.dart, which read
                  run state. Not with --coded-charm, --embed-rules or --raw
  --ids           leave amounts out of specs, for cascade's --rules rules.json
  --embed-rules   send the ruleset ahead of the hands
  --coded-charm   add the emperor, +2 mult for each face card, to the flat charms
  --raw           write the game's own JSON, for cascade's --map map.json

Option of runs:
  --report        stop at the first counter that an engine fault has spoilt, and
                  print a bug report of that run's last six hands

The exit status is 1 if the sink dropped hands. It is 2 for bad usage or input,
and if --report finds no spoilt counter.''';
