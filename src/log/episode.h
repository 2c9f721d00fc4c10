/* The episodes of the course Theory of Computer Games, as a format of log. */
#ifndef LOG_EPISODE_H
#define LOG_EPISODE_H

#include "log/format.h"

extern const LogFormat episode_format;

#endif
