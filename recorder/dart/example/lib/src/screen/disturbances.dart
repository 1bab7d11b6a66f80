import 'dart:math';

import 'animator.dart';

/// The shares of hands in which a player or a phone gets in the way.
typedef DisturbanceShares = ({double skips, double pauses, double hitches});

/// Scripts the taps, pauses and stutters of a round of [beats] beats.
FrameHook disturb(Random random, int beats, DisturbanceShares shares) {
  // Short rounds are spared: one stutter in three beats would look like a bug.
  int? pickBeat(double share) => random.nextDouble() < share && beats > 3
      ? random.nextInt(beats - 1)
      : null;

  final tapOn = pickBeat(shares.skips);
  final pauseOn = pickBeat(shares.pauses);
  final hitchOn = tapOn == null ? pickBeat(shares.hitches) : null;
  final stallMs = 900 + random.nextInt(300);

  return (animator, beat, frame) async {
    if (frame != 6) return;
    if (beat == hitchOn) {
      await animator.clock.waitUntil(animator.clock.nowMs + stallMs);
    }
    if (beat == pauseOn) await animator.pauseFor(2000);
    if (beat == tapOn) animator.tap();
  };
}
