//! The calls that can be measured. To add one, give it a row here and one in `budgets.txt`.

use core::hint::black_box;

#[cfg(feature = "large")]
use bound_in_flash::BOUND;
#[cfg(not(feature = "large"))]
use rubik_square::Moves as BOUND;
use rubik_square::*;

use crate::{Choice, Meter, Promise, Request, five_by_five};

macro_rules! entry_points {
    ($($name:ident: $promise:ident => $entry_point:expr,)*) => {
        pub const ENTRY_POINTS: &[(&str, Promise)] = &[$((stringify!($name), Promise::$promise)),*];

        /// Serves the entry point of this name, if there is one.
        pub fn serve_named(name: &str, meter: &mut impl Meter) {
            $(if name == stringify!($name) {
                meter.serve($entry_point);
            })*
        }

        /// Serves the chosen one, and links no other. With none
        /// chosen, it serves a call that does nothing: the baseline for sizes.
        pub fn serve_chosen<C: Choice>(meter: &mut impl Meter) {
            $(if const { C::NAME.eq_ignore_ascii_case(stringify!($name)) } {
                meter.serve($entry_point)
            } else)* {
                meter.serve(|request, _| { black_box(request); })
            }
        }
    };
}

// `measure` takes the `step_max` of an entry point from its `_stepped` twin, if it has one. Those
// with `steps` or `game` in their names count in steps, and those with `pattern` or `game` take any goal.
// One that ends in `tables` or `large` is built with that feature, but not on the host, whose answers it must match.
entry_points! {
    solve: Judge => |request, _| rubik_square::solve(request.board),
    solve_stepped: Judge => |request, meter| stepped(&mut Search::new(request.board, Options::new().max_moves(JUDGE_LIMIT)), meter),
    solve_quick: Quick => |request, _| rubik_square::solve_quick(request.board),
    solve_quick_stepped: Quick => |request, meter| stepped(&mut Search::new(request.board, Options::new().quick(true)), meter),
    solve_any: Shortest => |request, _| rubik_square::solve_any(request.board),
    solve_any_tables: Shortest => |request, _| rubik_square::solve_any(request.board),
    solve_any_large: Shortest => |request, _| Puzzle::new(BOUND, request.board).solve(),

    steps: Shortest => |request, _| Puzzle::new(Steps, request.board).solve(),
    steps_stepped: Shortest => |request, meter| stepped(&mut Puzzle::new(Steps, request.board).search(usize::MAX), meter),
    steps_quick: Quick => |request, _| Puzzle::new(Steps, request.board).solve_quick(),
    steps_quick_stepped: Quick => |request, meter| stepped(&mut Puzzle::new(Steps, request.board).quick_search(usize::MAX), meter),

    pattern: Shortest => |request, _| to_pattern(Moves, request).map(|puzzle| puzzle.solve()),
    pattern_stepped: Shortest => |request, meter| to_pattern(Moves, request).map(|puzzle| stepped(&mut puzzle.search(usize::MAX), meter)),
    pattern_quick: Quick => |request, _| to_pattern(Moves, request).map(|puzzle| puzzle.solve_quick()),
    pattern_steps: Shortest => |request, _| to_pattern(Steps, request).map(|puzzle| puzzle.solve()),
    pattern_steps_stepped: Shortest => |request, meter| to_pattern(Steps, request).map(|puzzle| stepped(&mut puzzle.search(usize::MAX), meter)),
    pattern_steps_quick: Quick => |request, _| to_pattern(Steps, request).map(|puzzle| puzzle.solve_quick()),

    guide: Plan => |request, meter| guide(Puzzle::new(Moves, request.board), meter),
    guide_steps: Plan => |request, meter| guide(Puzzle::new(Steps, request.board), meter),
    guide_pattern: Plan => |request, meter| to_pattern(Moves, request).map(|puzzle| guide(puzzle, meter)),
    guide_pattern_steps: Plan => |request, meter| to_pattern(Steps, request).map(|puzzle| guide(puzzle, meter)),

    // Those with `grid` take 5x5 boards.
    grid_planner_steps: Plan => five_by_five::plan,
    grid_tutor: Plan => five_by_five::teach,
    grid_game: Level => five_by_five::play,

    // Each starts a level, and its `step_max` is the call that it is named for.
    game_start: Level => |request, meter| {
        let game = meter.step(|| start(request));
        meter.offer(game.guide().plan());
    },
    game_step: Level => |request, meter| play(request, meter, |game, meter| {
        for _ in 0..200 {
            meter.step(|| game.step(black_box(1)));
        }
    }),
    game_press: Level => |request, meter| play(request, meter, |game, meter| {
        // Enough to outgrow any plan, which is when a press costs most.
        for mv in Scrambler::new(request.tiles.to_bits() ^ 1).moves_in(Steps, 50) {
            meter.step(|| game.press(mv));
        }
    }),
    game_save: Level => |request, meter| play(request, meter, |game, meter| {
        meter.step(|| black_box(game.save()));
    }),
    game_restore: Level => |request, meter| {
        let saved = black_box(save(request));
        if let Ok(game) = &meter.step(|| Game::restore(Steps, &saved)) {
            meter.offer(game.guide().plan());
        }
    },

    // The whole of a dealing at the highest difficulty, which uses all of its budget.
    game_deal: Level => |request, meter| {
        let mut game = Game::<Steps>::default();
        game.deal(request.goal(), black_box(16), request.tiles.to_bits(), DEAL_WORK);
        while game.is_dealing() {
            meter.step(|| game.step(black_box(1)));
        }
        meter.offer(game.guide().plan());
    },

    // These play the request as a level, and link no dealer.
    game_retry: Level => |request, meter| {
        let mut game = Game::default();
        meter.step(|| set_level(&mut game, request));
        game.press(Move::ALL[0]);
        meter.step(|| game.retry());
        meter.offer(game.guide().plan());
    },
    game_save_long: Level => |request, meter| play_level(request, meter, |game, meter| {
        meter.step(|| black_box(game.save_long(black_box(SaveTag::default()))));
    }),
    game_load_long: Level => |request, meter| play_level(request, meter, |game, meter| {
        let saved = black_box(game.save_long(SaveTag::default()));
        meter.step(|| black_box(game.load_long(&saved)).is_ok());
    }),
    // The longest kind of code, whatever the request.
    level_from_code: Level => |_, meter| {
        let code = black_box("L1-1W00-28R0-024T-QKFF-FNQ5-MK19-7CFG-G0AE-PX3B");
        meter.step(|| black_box(Level::from_code(code)).is_ok());
        meter.offer(&[]);
    },
}

fn stepped<P: Problem>(
    search: &mut Search<P>,
    meter: &mut impl Meter,
) -> Result<Solution, NoSolution> {
    while matches!(meter.step(|| black_box(&mut *search).step(black_box(1))), Status::Searching) {}
    search.run()
}

fn to_pattern<M: Metric>(
    metric: M,
    request: &Request,
) -> Result<Puzzle<ToPattern<M>>, Unreachable> {
    Puzzle::to_pattern(metric, request.tiles, request.goal())
}

fn guide<P: Problem>(puzzle: Puzzle<P>, meter: &mut impl Meter) {
    let mut guide = Guide::new(puzzle);
    let mut is_busy = true;
    while meter.offer(guide.plan()) && is_busy {
        is_busy = meter.step(|| black_box(&mut guide).step(black_box(1)));
    }
}

/// The request's tiles give the seed, and a difficulty of 1 to 16 or a shuffle.
fn start(request: &Request) -> Game<Steps> {
    let seed = request.tiles.to_bits();
    let difficulty = 1 + (seed as u8 & 15) + (seed as u8 >> 7);
    Game::start(Steps, request.goal(), difficulty, seed)
}

fn play<M: Meter>(request: &Request, meter: &mut M, calls: impl FnOnce(&mut Game<Steps>, &mut M)) {
    let mut game = start(request);
    calls(black_box(&mut game), meter);
    meter.offer(game.guide().plan());
}

fn set_level(game: &mut Game<Steps>, request: &Request) {
    if let Ok(level) = Level::new(Steps, request.tiles, request.goal(), 0) {
        let _same_metric = game.set_level(level);
    }
}

fn play_level<M: Meter>(
    request: &Request,
    meter: &mut M,
    calls: impl FnOnce(&mut Game<Steps>, &mut M),
) {
    let mut game = Game::default();
    set_level(&mut game, request);
    calls(black_box(&mut game), meter);
    meter.offer(game.guide().plan());
}

/// Not inlined, so that this game is gone before the next is restored.
#[inline(never)]
fn save(request: &Request) -> [u8; SAVE_LEN] {
    start(request).save()
}
