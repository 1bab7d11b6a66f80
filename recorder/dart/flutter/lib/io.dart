/// All of `cascade_flutter.dart`, and the parts that need `dart:io`.
library;

export 'package:cascade_recorder/io.dart';

export 'cascade_flutter.dart';
