//! The empirically tuned constants, grouped by the component that uses them.
//!
//! A row gives the default, the range that `--set` accepts, and the tuner's step size.

mod table;

table::tuning! {
    /// Risk model
    risk: RiskTuning {
        /// Multiplier of the estimated probability of being crushed per step.
        caution: f64 = 0.78 in 0.01..=10.0, step 0.2;
        /// Growth of the hazard along a route as the open area shrinks.
        worsening: f64 = 0.55 in 0.0..=5.0, step 0.25;
        /// Multiplier of the expected delay per collapse on the route.
        detour: f64 = 1.1 in 0.0..=10.0, step 0.3;
        /// Discount rate per step for planned coins, as a multiple of the hazard.
        impatience: f64 = 2.0 in 0.0..=20.0, step 0.6;
        /// Additional discount rate, as a multiple of the expected delay per open cell and step.
        delay_discount: f64 = 0.1 in 0.0..=2.0, step 0.04;
        /// Prior estimate of p. It is high because games with a high p contribute most of the score.
        prior_rate: f64 = 0.067 in 0.001..=0.1, step 0.015;
    }

    /// Hazard map and site graph
    map: MapTuning {
        /// Weight of a cell's own hazard in the cost that shortest paths minimize: 0 counts only time, 1 only hazard.
        local_hazard: f64 = 0.6 in 0.0..=1.0, step 0.2;
        /// Maximum distance from a corridor cell to a site, as a multiple of sqrt(T).
        site_spacing: f64 = 1.6 in 0.0..=4.0, step 0.4;
    }

    /// Simulated annealing
    annealer: AnnealerTuning {
        /// Base temperature, as a multiple of the mean steps between coins.
        heat: f64 = 0.55 in 0.0..=10.0, step 0.15;
        /// Stop index at which the temperature is half of its limit. It is 0 at the player.
        cooling_stops: f64 = 26.0 in 0.1..=1000.0, step 6.0;
        /// Fraction of moves that start at a uniformly random stop instead of near the player.
        uniform_fraction: f64 = 0.15 in 0.0..=1.0, step 0.1;
        /// Leg length, in mean legs, below which coins form a cluster that a reroute does not split.
        run_gap: f64 = 0.7 in 0.0..=10.0, step 0.3;
        /// Number of nearest coins at which a reroute's inserted path may reconnect to the route.
        reconnect_neighbors: usize = 12 in 1..=48, step 3;
        /// Fraction of moves that are reroutes. The rest are 2-opt.
        reroute_fraction: f64 = 0.6 in 0.0..=1.0, step 0.15;
        /// Base-2 logarithm of the maximum number of stops in a reroute's inserted path.
        log2_path_stops: usize = 9 in 1..=12, step 2;
        /// An inserted path may take coins from the next 2^(this value - 1) stops of the route.
        log2_window_stops: usize = 7 in 1..=12, step 2;
        /// After its first stop, an inserted path picks a random neighbor with probability 1 / this value.
        skip_period: usize = 12 in 1..=100, step 4;
        /// That random pick accepts each eligible coin, nearest first, with probability 1 / this value.
        accept_period: usize = 3 in 1..=100, step 1;
    }

    /// Beam search
    beam: BeamTuning {
        /// Number of nearest unvisited coins to which each beam state is expanded.
        branching_factor: usize = 4 in 1..=32, step 2;
        /// Route length in stops above which the beam width shrinks in inverse proportion.
        full_beam_stops: usize = 1200 in 1..=10_000, step 400;
    }

    /// Work budget at effort 1
    budget: BudgetTuning {
        /// Annealing work per game in millions of units, excluding repeated rounds. It is proportional to the effort.
        annealing_work: f64 = 7.5 in 0.0..=10_000.0, step 3.0;
        /// Length of each coin's neighbor list.
        neighbor_count: f64 = 44.0 in 8.0..=48.0, step 8.0;
        /// A neighbor search stops once the coins found times the sites settled exceeds this.
        site_budget: f64 = 10000.0 in 1500.0..=30_000.0, step 3000.0;
        /// Minimum number of leading stops that each replan repairs.
        repair_stops: f64 = 22.0 in 2.0..=64.0, step 6.0;
        /// Number of states in the beam.
        beam_width: f64 = 280.0 in 8.0..=500.0, step 80.0;
        /// Effort exponent of the last three and of the full replan frequency. `neighbor_count` follows half of it.
        effort_power: f64 = 0.55 in 0.0..=1.0, step 0.15;
        /// Exponent of the collapse intensity (collapsed cells per step) in the per-game effort multiplier.
        burial_power: f64 = 0.65 in 0.0..=2.0, step 0.2;
        /// Exponent of the open cells per coin in the per-game effort multiplier.
        scarcity_power: f64 = 0.25 in 0.0..=2.0, step 0.15;
        /// Lower bound of the per-game effort multiplier.
        min_effort_scale: f64 = 0.15 in 0.0..=1.0, step 0.08;
        /// Upper bound of the per-game effort multiplier.
        max_effort_scale: f64 = 3.0 in 1.0..=10.0, step 1.0;
    }

    /// Replanning schedule
    schedule: ScheduleTuning {
        /// Maximum annealing rounds per replan. A round runs only if the previous one improved the route.
        max_rounds: usize = 8 in 1..=100, step 3;
        /// Fraction of the remaining annealing budget for the cooling schedule of a full replan.
        cooling_fraction: f64 = 0.1 in 0.0..=1.0, step 0.05;
        /// Constant term of the interval between full replans, in steps.
        replan_min_steps: f64 = 65.0 in 1.0..=10_000.0, step 30.0;
        /// Interval between early full replans, as a multiple of the elapsed steps.
        replan_growth: f64 = 0.45 in 0.05..=20.0, step 0.2;
        /// Interval between later full replans, as a fraction of the route's duration.
        replan_fraction: f64 = 0.2 in 0.01..=5.0, step 0.08;
    }

    /// Greedy strategy
    greedy: GreedyTuning {
        /// Window of the moving average of the legs, as a fraction of the collected coins.
        leg_window_fraction: f64 = 0.15 in 0.0..=1.0, step 0.05;
        /// Minimum window of that moving average, in legs.
        min_leg_window: f64 = 8.0 in 1.0..=1000.0, step 3.0;
        /// Coins per step expected on the exit path, as a fraction of the recent rate.
        exit_coin_rate: f64 = 0.2 in 0.0..=1.0, step 0.1;
    }
}
