#pragma once

#include "cmake/precompiled/core.h"

#include <QTemporaryDir>
#include <QtTest/qtest.h>

#include <random>
