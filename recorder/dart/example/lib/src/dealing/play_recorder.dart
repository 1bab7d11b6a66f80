import 'dart:convert';

import 'package:cascade_recorder/cascade_recorder.dart';

import '../cascade/event_adapter.dart';
import '../cascade/ruleset.dart';
import '../cascade/screen_recorder.dart';
import '../cascade/spec_adapter.dart';
import '../raw_json.dart';
import '../screen/animator.dart';
import '../screen/clock.dart';
import '../screen/screen_log.dart';
import 'play.dart';

/// Plays rounds into a sink. Without a [clock] they are not animated.
final class PlayRecorder {
  PlayRecorder(
    this._sink, {
    this.clock,
    this.meta = const {},
    this.idsOnly = false,
    this.embedRules = false,
  });

  final RecordSink _sink;
  final Clock? clock;
  final Map<String, Object?> meta;
  final bool idsOnly;
  final bool embedRules;

  late final CascadeRecorder cascade = CascadeRecorder(
    [_sink],
    meta: meta,
    ruleset: embedRules ? rulesetJson() : null,
    clockMs: () => clock?.nowMs ?? 0,
  );

  Future<void> record(
    String id,
    Play play,
    FrameHook? onFrame, {
    Map<String, Object?> meta = const {},
  }) async {
    final hand = cascade.beginHand(
      specOf(play.round, idsOnly: idsOnly),
      id: id,
      meta: meta,
      slowMode: play.relaxed,
      voiceRecorded: true,
    );
    hand.harness(play.ticks.map(eventOf));
    if (clock case final clock?) {
      await play.animate(clock, ScreenRecorder(hand), onFrame: onFrame);
    }
    hand.end();
  }

  /// Writes the game's own format, as a game without the package would.
  Future<void> dumpRaw(String id, Play play, FrameHook? onFrame) async {
    final dump = <String, Object?>{
      'roundId': id,
      if (meta.isNotEmpty) 'about': meta,
      'round': rawRound(play.round, keysOnly: idsOnly),
      'scoring': {'ticks': play.ticks.map(rawTick).toList()},
    };
    if (clock case final clock?) {
      final log = ScreenLog(clock);
      await play.animate(clock, log, onFrame: onFrame);
      dump['screen'] = rawScreen(log, relaxed: play.relaxed);
    }
    final ruleset = embedRules ? jsonEncode({'ruleset': rulesetJson()}) : null;
    _sink.add(RecordLine(jsonEncode(dump), ruleset: ruleset));
  }
}
