//! Draws a solution as SVG.

use asobiba_pentomino::{Cell, Placement, Puzzle};

const CELL_PIXELS: usize = 40;
/// The golden angle, which keeps neighbouring numbers' hues far apart.
const HUE_STEP: usize = 137;

pub(super) fn draw(puzzle: &Puzzle, solution: &[Placement]) -> String {
    let [height, width] = puzzle.board().size().map(|side| side + 1);
    let (mut fills, mut edges) = (String::new(), String::new());
    for &placement in solution {
        let cells = Vec::from_iter(puzzle.cells(placement));
        let squares: String =
            cells.iter().map(|[row, column]| format!("M{column} {row}h1v1h-1z")).collect();
        fills += &format!(
            "<path fill=\"hsl({},75%,65%)\" d=\"{squares}\"/>\n",
            placement.piece * HUE_STEP % 360
        );
        edges.extend(cells.iter().flat_map(|&cell| open_sides(cell, &cells)));
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"-0.5 -0.5 {width} {height}\">\n\
         {fills}<path stroke=\"#2b2140\" stroke-width=\"0.1\" stroke-linecap=\"round\" d=\"{edges}\"/>\n</svg>\n",
        width * CELL_PIXELS,
        height * CELL_PIXELS,
    )
}

fn open_sides([row, column]: Cell, piece: &[Cell]) -> impl Iterator<Item = String> {
    let sides = [
        ([row - 1, column], format!("M{column} {row}h1")),
        ([row + 1, column], format!("M{column} {}h1", row + 1)),
        ([row, column - 1], format!("M{column} {row}v1")),
        ([row, column + 1], format!("M{} {row}v1", column + 1)),
    ];
    sides.into_iter().filter(|(beyond, _)| !piece.contains(beyond)).map(|(_, line)| line)
}
