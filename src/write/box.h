/* The box format: a board as a drawn table. */
#ifndef WRITE_BOX_H
#define WRITE_BOX_H

#include "write/style.h"

WriteFunction box_write;

#endif
