package game2048rendering;

public enum Side { NORTH, EAST, SOUTH, WEST }
