# What loads a model, by the keras_version in its file. The first row whose pattern matches holds.
# `needs` are requirements, and `prefers` is the nearest release to take. {series} and {version} are Keras's.
source: keras-team/keras keras/src/legacy/saving/legacy_h5_format.py; model-labelled for the releases that wrote each version
keras:
  - {pattern: "2.[01].*-tf", needs: [tensorflow<2.16, h5py], prefers: tensorflow==1.15.*}
  - {pattern: "2.2.4-tf", needs: [tensorflow<2.16, h5py], prefers: tensorflow==2.1.*}
  - {pattern: "2.3.0-tf", needs: ["tensorflow>=2.2,<2.16"], prefers: tensorflow==2.2.*}
  - {pattern: "2.[0-3].*", needs: [tensorflow<2, "keras=={version}", h5py<3]}
  - {pattern: "2.4.*", needs: ["tensorflow>=2.3,<2.16"], prefers: tensorflow==2.4.*}
  - {pattern: "2.1[6-9].*", needs: &tf-keras ["tensorflow>={series}", tf-keras], prefers: "tensorflow=={series}.*"}
  - {pattern: "2.2?.*", needs: *tf-keras, prefers: "tensorflow=={series}.*"}
  - {pattern: "2.*", needs: ["tensorflow>={series},<2.16"], prefers: "tensorflow=={series}.*"}
  - {pattern: "*", needs: ["keras>={series}"]}

# From this release on, torch.load refuses a checkpoint that holds other libraries' classes.
weights_only: "2.6"
