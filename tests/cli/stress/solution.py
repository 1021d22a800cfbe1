"""A plain scan, which takes the leftmost fit if the environment variable MISTAKE is set."""

import os

wall = []


def init():
    wall.clear()


def makeWall(heights):
    wall.extend(heights)


def matchPiece(heights):
    places = range(len(wall) - 4)
    for place in places if "MISTAKE" in os.environ else reversed(places):
        if len({wall[place + bar] + heights[4 - bar] for bar in range(5)}) == 1:
            del wall[place:place + 5]
            return place + 1
    return -1
