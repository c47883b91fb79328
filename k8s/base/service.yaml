apiVersion: v1
kind: Service
metadata:
  name: flowband
spec:
  selector:
    app.kubernetes.io/name: flowband
  ports:
    - name: http
      port: 80
      targetPort: http
