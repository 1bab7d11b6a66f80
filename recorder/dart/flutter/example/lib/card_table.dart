// How the game looks. All that Cascade needs here is a key on each counter.
import 'package:cascade_flutter/cascade_flutter.dart';
import 'package:flutter/widgets.dart';

import 'hand.dart';

typedef TableKeys = ({
  GlobalKey chips,
  GlobalKey mult,
  GlobalKey score,
  GlobalKey label,
});

const Color _felt = Color(0xFF17553F);
const Color _ink = Color(0xFF14201C);
const Color _paper = Color(0xFFF7F2E4);
const Color _gold = Color(0xFFFFCF4D);
const Color _blue = Color(0xFF2673C9);
const Color _red = Color(0xFFC93A36);
const Color _violet = Color(0xFF5B4296);

const Map<String, String> _suitSigns = {'S': '♠', 'H': '♥', 'D': '♦', 'C': '♣'};

/// The counters, the charms and the cards during the beat of [tick].
class CardTable extends StatelessWidget {
  const CardTable(
    this.tick, {
    required this.mult,
    required this.keys,
    required this.tween,
    super.key,
  });

  final Tick tick;
  final double mult;
  final TableKeys keys;
  final Duration tween;

  @override
  Widget build(BuildContext context) => DefaultTextStyle(
    style: const TextStyle(
      fontFamily: 'Roboto',
      fontFamilyFallback: ['DejaVu Sans'],
      fontSize: 18,
      fontWeight: FontWeight.bold,
      color: _paper,
    ),
    child: ColoredBox(
      color: _felt,
      child: FittedBox(
        child: SizedBox(
          width: 480,
          height: 270,
          child: Row(
            children: [
              _counters(),
              Expanded(child: _hand()),
            ],
          ),
        ),
      ),
    ),
  );

  Widget _counters() => Container(
    width: 162,
    color: _ink,
    padding: const EdgeInsets.all(12),
    child: Column(
      spacing: 12,
      crossAxisAlignment: CrossAxisAlignment.stretch,
      children: [
        _counter(keys.chips, 'CHIPS', _blue, tick.chips, _whole),
        _counter(
          keys.mult,
          'MULT',
          _red,
          mult,
          (value) => '×${value.toStringAsFixed(1)}',
        ),
        _counter(keys.score, 'SCORE', _felt, scoreOf(tick) ?? 0, _whole),
      ],
    ),
  );

  static String _whole(double value) => '${value.round()}';

  Widget _counter(
    Key key,
    String name,
    Color color,
    num total,
    String Function(double) format,
  ) => Expanded(
    child: ColoredBox(
      key: key,
      color: color,
      child: FittedBox(
        fit: BoxFit.scaleDown,
        child: Column(
          children: [
            Text(name, style: const TextStyle(fontSize: 15)),
            TweenAnimationBuilder<double>(
              tween: Tween(begin: 0, end: total.toDouble()),
              duration: tween,
              builder: (_, value, _) =>
                  Text(format(value), style: const TextStyle(fontSize: 38)),
            ),
          ],
        ),
      ),
    ),
  );

  Widget _hand() => Column(
    mainAxisAlignment: MainAxisAlignment.spaceEvenly,
    children: [
      _row([
        _tile(spec.archetype!.id, _ink),
        for (final charm in spec.arcana) _tile(charm.id, _violet),
      ]),
      SizedBox(key: keys.label, height: 48, child: _popUp()),
      _row([for (final card in spec.cards) _card(card)]),
    ],
  );

  Widget _row(List<Widget> children) =>
      Row(mainAxisSize: MainAxisSize.min, spacing: 12, children: children);

  Widget _tile(String id, Color color) => _piece(
    id,
    const Size(87, 48),
    color,
    Text(id[0].toUpperCase() + id.substring(1)),
  );

  Widget _card(CascadeCard card) => _piece(
    card.code,
    const Size(81, 111),
    _paper,
    Text(
      '${card.rank}${_suitSigns[card.suit]}',
      style: TextStyle(
        fontSize: 34,
        color: 'HD'.contains(card.suit) ? _red : _ink,
      ),
    ),
  );

  /// Lights up while it is the [source] of the beat.
  Widget _piece(String source, Size size, Color color, Text face) => Container(
    width: size.width,
    height: size.height,
    decoration: BoxDecoration(
      color: color,
      borderRadius: BorderRadius.circular(6),
      border: Border.all(
        color: source == tick.source ? _gold : color,
        width: 6,
      ),
    ),
    child: FittedBox(fit: BoxFit.scaleDown, child: face),
  );

  Widget? _popUp() {
    final label = tick.label;
    if (label == null) return null;
    final outline = Paint()
      ..style = PaintingStyle.stroke
      ..strokeWidth = 5
      ..color = _ink;
    return TweenAnimationBuilder<double>(
      key: ValueKey(tick),
      tween: Tween(begin: 0, end: 1),
      duration: tween,
      curve: Curves.easeOutBack,
      builder: (_, scale, child) => Transform.scale(scale: scale, child: child),
      child: Stack(
        children: [
          Text(label, style: TextStyle(fontSize: 34, foreground: outline)),
          Text(label, style: const TextStyle(fontSize: 34, color: _gold)),
        ],
      ),
    );
  }
}
