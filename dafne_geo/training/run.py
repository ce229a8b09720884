"""One run of training, from the options to a model folder."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener, ignore
from dafne_geo.files import exclusive, local_path
from dafne_geo.options import TrainOptions
from dafne_geo.targets import SavedWork
from dafne_geo.training.checkpoints import WorkFolder
from dafne_geo.training.clock import Clock
from dafne_geo.training.finishing import finished_card, finishing_seconds, outcome_of, write_folder
from dafne_geo.training.fitting import Fitted, fit
from dafne_geo.training.migration import migrate_checkpoint
from dafne_geo.training.outcome import Outcome
from dafne_geo.training.plan import TrainingPlan, budget_of, plan_training, recipe_for_reading
from dafne_geo.training.recipe import load_recipe
from dafne_geo.training.trainer import build_trainer, describe_device
from dafne_geo.training.training_data import read_training_data
from dafne_geo.vector.gate import Gate
from dafne_geo.zoo.folder import CURVES, Model, model_target, open_model

# The largest share of --minutes that outlining may take.
_OUTLINING_SHARE = 0.45


def train(output: Path, options: TrainOptions, listener: Listener, started: float) -> Model:
    """Train, or continue the same unfinished run, and write the model folder `output`.

    The run's minutes count from `started`, a `time.monotonic`.
    """
    return _Run(local_path(output).resolve(), options, listener, started).run()


class _Run:
    """Every rank plans and trains. Only the first one reports and writes."""

    def __init__(
        self, output: Path, options: TrainOptions, listener: Listener, started: float
    ) -> None:
        self.output, self.options = output, options
        self.recipe = recipe = load_recipe(options.recipe)
        self.clock = Clock(budget_of(options, recipe), started)
        start = options.start or recipe.start
        self.parent = None if start == "imagenet" else open_model(start)
        self.work = WorkFolder(output.with_name(f"{output.name}.dafne-work"))
        self.trainer = build_trainer(options, recipe, self.work.path, listener)
        self.is_first_rank = self.trainer.is_global_zero
        self.listener = listener if self.is_first_rank else ignore

    def run(self) -> Model:
        output, options, work, listener = self.output, self.options, self.work, self.listener
        self._gate()  # Before the data is read, which can take minutes.
        with exclusive(output) if self.is_first_rank else nullcontext():
            recipe = recipe_for_reading(self.recipe, options, work)
            data = read_training_data(options, recipe, self.parent, listener, self._deadline())
            gate = self._gate(*data.files())
            plan = plan_training(output.name, options, recipe, data, self.parent, work, listener)
            if not self.is_first_rank:
                self._fit(plan)
                return Model(output, plan.card)
            with self._saving_work(plan):
                model, outcome = self._finish(plan, self._fit(plan), gate)
        scores = model.card.scores.model_dump() if model.card.scores else {}
        scores |= outcome.as_dict() if outcome else {}
        listener(Event("done", 100, 100, message=f"Wrote {output}.", scores=scores or None))
        return model

    def _gate(self, *files: object) -> Gate:
        options, output, work = self.options, self.output, self.work
        inputs = [*files, *options.labels, options.area, options.recipe, options.sam]
        inputs += [self.parent and self.parent.folder, options.teacher]
        targets = [model_target(output), SavedWork(work.path)] if self.is_first_rank else []
        return Gate(inputs, targets, options.overwrite, lambda _: work.has_written(output))

    def _deadline(self) -> float | None:
        """For outlining. Several ranks must outline the same labels, so then there is none."""
        minutes = self.clock.budget.minutes if self.trainer.world_size == 1 else None
        return self.clock.started + _OUTLINING_SHARE * 60 * minutes if minutes else None

    @contextmanager
    def _saving_work(self, plan: TrainingPlan) -> Iterator[None]:
        """Claim the work folder, and delete it afterwards unless the run can go on from it."""
        work = self.work
        work.claim(plan.key, self.clock.budget, plan.variant, self.options.restart)
        try:
            if plan.checkpoint and migrate_checkpoint(plan.checkpoint):
                message = "The checkpoint is from version 0.3, so its settings cannot be compared."
                self.listener(Event("progress", message=message))
            yield
            # A finished run is kept only if it can be lengthened.
            if plan.recipe.optimisation.decay_start is None:
                shutil.rmtree(work.path)
        finally:
            if self.options.no_resume or not work.last.exists():
                shutil.rmtree(work.path, ignore_errors=True)

    def _fit(self, plan: TrainingPlan) -> Fitted:
        message = f"{'Continuing' if plan.checkpoint else 'Training'} on {plan.data.training_text}."
        self.listener(Event("start", 0, 100, describe_device(self.trainer), message))
        self.clock.finishing_seconds = finishing_seconds(plan, self.clock.budget)
        return fit(plan, self.trainer, self.clock, self.work, self.listener)

    def _finish(
        self, plan: TrainingPlan, fitted: Fitted, gate: Gate
    ) -> tuple[Model, Outcome | None]:
        """Write the better weights. For an interrupted run, then raise an error that says so."""
        clock, work, outcome = self.clock, self.work, outcome_of(plan, fitted)
        if outcome:
            if plan.recipe.keep_best:
                self._refuse_blind_model(outcome)
            fitted.network.load_state_dict(outcome.chosen.weights)
            self.listener(outcome.event())
        card = finished_card(plan, fitted.steps, clock.seconds, outcome)
        with gate.writing(model_target(self.output)) as folder:
            card = write_folder(folder, plan, fitted, card, clock, self.listener).card
            if (work.path / CURVES).exists():
                shutil.copytree(work.path / CURVES, folder / CURVES)
        # Only now: until the new model is in place, the gate must recognise the earlier one.
        work.remember(model := Model(self.output, card))
        if clock.interrupted and not self.options.no_resume:
            raise DafneError(
                f"Stopped at {clock.progress:.0%}; {self.output} holds the best model so far. "
                "The same command goes on from there."
            )
        return model, outcome

    def _refuse_blind_model(self, outcome: Outcome) -> None:
        """The checkpoint of a finished run goes too, since it would stand in the way of the next try."""
        try:
            outcome.refuse_blind_model()
        except DafneError:
            if not self.clock.interrupted:
                shutil.rmtree(self.work.path)
            raise
