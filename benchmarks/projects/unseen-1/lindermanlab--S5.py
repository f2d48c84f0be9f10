# /// project
# repository = "lindermanlab/S5"
# commit = "3c18fdb6b06414da35e77b94b9cd855f6a95ef17"
# framework = "jax"
# ///
"""A one-layer S5 classifier takes the repository's train_step."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import run_train  # noqa: F401
from s5.seq_model import BatchClassificationModel
from s5.ssm import init_S5SSM
from s5.ssm_init import make_DPLR_HiPPO
from s5.train_helpers import create_train_state, train_step

values, _, _, vectors, _ = make_DPLR_HiPPO(4)
values, vectors = values[:2], vectors[:, :2]
spectrum = (values.real, values.imag, vectors, vectors.conj().T)
ssm = init_S5SSM(4, 2, *spectrum, "lecun_normal", "zoh", 0.001, 0.1, True, False, False)
build = partial(BatchClassificationModel, ssm=ssm, d_output=3, d_model=4, n_layers=1, padded=False, dropout=0.0)
key = jax.random.PRNGKey(0)
state = create_train_state(build, key, False, False, in_dim=1, bsz=2, seq_len=4)
before = [np.array(p) for p in jax.tree_util.tree_leaves(state.params)]
x = jax.random.normal(key, (2, 4, 1))
state, loss = train_step(state, key, x, jnp.array([0, 2]), jnp.ones((2, 4)), build(training=True), False)
assert np.isfinite(float(loss))
assert any(not np.array_equal(a, b) for a, b in zip(before, jax.tree_util.tree_leaves(state.params)))
