// The things in the harbour, each drawn where it is told to be.
#pragma once

#include "core/puzzles/ship/queue.h"
#include "game/puzzles/ship/harbour.h"
#include "game/ui/canvas.h"

namespace wallfit::ship {

[[nodiscard]] const palette::Paint& paint_of(Wave wave);

void draw_sea_and_quay(Canvas& canvas, const Harbour& harbour);

void draw_boat(Canvas& canvas, Rect hull, float voyage);

void draw_passenger(Canvas& canvas, Rect rect, const Passenger& passenger);
void draw_face(Canvas& canvas, Rect rect, const Passenger& passenger, float opacity = 1);
void draw_ticket(Canvas& canvas, Rect rect, const Passenger& passenger);
void draw_number(Canvas& canvas, Rect rect, Number who);

// The tickets of a wave, side by side; they overlap where there is little room.
void draw_wave_tickets(Canvas& canvas, Rect rect, Wave wave);

// The sign for "then the next wave", on the card and wherever else that is meant.
void draw_next_wave(Canvas& canvas, Point centre);
void draw_cross(Canvas& canvas, Point centre);

}  // namespace wallfit::ship
